// Words for the shell and for controls that many screens share.
import { defineStrings } from '../i18n';

export const commonStrings = defineStrings({
  appName: ['Gomoku', '五子登科'],
  back: ['Back', '返回'],
  home: ['Home', '首页'],
  close: ['Close', '关闭'],
  cancel: ['Cancel', '取消'],
  confirm: ['Confirm', '确定'],
  done: ['Done', '完成'],
  save: ['Save', '保存'],
  more: ['More', '更多'],
  retry: ['Try again', '重试'],
  signIn: ['Sign in', '登录'],
  dismiss: ['Dismiss', '忽略'],
  loading: ['Loading…', '加载中…'],
  copy: ['Copy', '复制'],
  copied: ['Copied', '已复制'],
  copyByHand: ['Select the text and copy it', '请选中文字后复制'],
  settings: ['Settings', '设置'],
  language: ['Language', '语言'],
  notFound: ['There is no such page.', '没有这个页面。'],
  loadFailed: ['This page could not be loaded. Check your connection.', '页面加载失败，请检查网络。'],
});
