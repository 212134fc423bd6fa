// The names of the themes, the skins and the appearance settings.

import { defineStrings } from '../i18n';

export const appearanceStrings = defineStrings({
  theme: ['Theme', '主题'],
  system: ['Automatic', '跟随系统'],
  classic: ['Wood', '经典木纹'],
  eyecare: ['Eye care', '护眼'],
  pink: ['Pink', '樱花粉'],
  dark: ['Dark', '深色'],
  contrast: ['Contrast', '高对比'],
  skin: ['Stones', '棋子'],
  slate: ['Classic', '云子'],
  flat: ['Flat', '简约'],
  jade: ['Jade', '玉石'],
  glass: ['Glass', '琉璃'],
  cats: ['Cats', '猫咪'],
  pandas: ['Bears', '熊猫'],
  sky: ['Sky', '日月'],
  coins: ['Coins', '铜钱'],
  picture: ['Your own picture', '自定义图片'],
  pictureNote: ['It stays on this device.', '图片只保存在本机。'],
  blackPicture: ['For black', '用作黑棋'],
  whitePicture: ['For white', '用作白棋'],
  removePictures: ['Remove the pictures', '移除图片'],
  badPicture: ['That file is not a picture that this device can read.', '无法读取这个文件，请换一张图片。'],
  pictureNotSaved: [
    'Storage is full or blocked, so the picture lasts only for this visit.',
    '存储已满或被禁用，图片仅本次有效。',
  ],
  coordinates: ['Coordinates', '显示坐标'],
  numbers: ['Move numbers', '显示手数'],
  confirm: ['Confirm each touch', '落子前确认'],
  sound: ['Sound', '音效'],
  buzz: ['Buzz on my turn', '轮到我时振动'],
  motion: ['Animation', '动画效果'],
});
