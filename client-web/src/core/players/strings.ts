// The words of profiles, leaderboards and accounts.
import { defineStrings } from '../i18n';

export const playerStrings = defineStrings({
  profile: ['Profile', '棋手资料'],
  guest: ['Guest', '游客'],
  member: ['Account', '注册棋手'],
  since: [(date: string) => `since ${date}`, (date: string) => `${date}加入`],
  wins: ['Wins', '胜'],
  losses: ['Losses', '负'],
  draws: ['Draws', '和'],
  won: ['Won', '胜'],
  lost: ['Lost', '负'],
  drawn: ['Draw', '和'],
  tally: [
    (wins: number, losses: number, draws: number) => `${wins} won · ${losses} lost · ${draws} drawn`,
    (wins: number, losses: number, draws: number) => `${wins} 胜 ${losses} 负 ${draws} 和`,
  ],
  ratedGames: [
    (n: number) => (n === 1 ? '1 rated game' : `${n} rated games`),
    (n: number) => `${n} 局计分赛`,
  ],
  provisional: ['A rating with a ? needs more games to settle.', '带 ? 的等级分还需要更多对局才能稳定。'],
  show: ['Show', '显示'],
  history: ['Games', '对局'],
  headToHead: ['Head to head', '交手记录'],
  noGames: ['No finished games yet.', '还没有下完的对局。'],
  noOpponents: ['No games against people yet.', '还没有和其他棋手下过。'],

  leaderboard: ['Leaderboard', '排行榜'],
  rule: ['Rule', '规则'],
  everyone: ['Everyone', '所有人'],
  friends: ['Friends', '棋友'],
  friendsNote: ['You, and the people that you have played.', '你，以及和你下过棋的人。'],
  nobodyRanked: ['Nobody here has a rated game under this rule yet.', '这个规则下还没有人下过计分赛。'],
});

export const accountStrings = defineStrings({
  account: ['Account', '账号'],
  name: ['Name', '名字'],
  password: ['Password', '密码'],
  newPassword: ['New password', '新密码'],
  passwordRule: [(n: number) => `${n} characters or more`, (n: number) => `至少 ${n} 个字符`],
  guestNote: [
    'Create an account to keep your games and play on other devices.',
    '注册账号后，对局记录会保留，还能在其他设备上登录。',
  ],
  create: ['Create an account', '注册账号'],
  created: ['Your account is ready.', '注册成功。'],
  signIn: ['Sign in', '登录'],
  signInNote: [
    'Games played as a guest on this device do not move to the account.',
    '本机以游客身份下的对局不会并入账号。',
  ],
  signedIn: ['Signed in.', '已登录。'],
  changePassword: ['Change password', '修改密码'],
  changePasswordNote: ['Your other devices will be signed out.', '其他设备将被退出登录。'],
  passwordChanged: ['Password changed.', '密码已修改。'],
  signOut: ['Sign out', '退出登录'],
  signOutEverywhere: ['Sign out everywhere', '退出所有设备'],
  signedOut: ['Signed out.', '已退出登录。'],
  exportData: ['Export my data', '导出我的数据'],
  exportNote: ['Your profile and all your games, as JSON.', '你的资料和全部对局，JSON 格式。'],
  download: ['Download', '下载'],
  deleteData: ['Delete my data', '删除我的数据'],
  deleteNote: [
    'Your profile and ratings go for good. Your games stay, without your name.',
    '你的资料和等级分将被永久删除。对局会保留，但不再显示你的名字。',
  ],
  deleteForGood: ['Delete for good', '永久删除'],
  deleted: ['Your data is deleted.', '数据已删除。'],
});
