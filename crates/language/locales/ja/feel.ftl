### Sound and colours, in Settings.

sound = 効果音
sound-auto-on = 自動 (オン)
sound-auto-off = 自動 (オフ)
volume = 音量
colour-blind = 色覚に配慮した配色
