responses:
  utter_greet: 您好！请问您想了解什么？
  utter_default/suggest: 您想问的是下面哪一个问题？
  utter_default: 抱歉，这个问题我还回答不了。可以换一种问法吗？
  utter_thanks: 不客气！
  utter_goodbye: 再见！
examples:
  greet: [你好, 您好, 嗨, 早上好, 下午好, 晚上好, 在吗]
  thanks: [谢谢, 谢谢你, 非常感谢, 多谢, 太好了，谢谢, 帮大忙了]
  goodbye: [再见, 拜拜, 下次见, 没有别的问题了, 先这样吧, 回头见]
starter_sheet:
  - [opening_hours, 你们的营业时间是什么？, "几点开门？\n周末营业吗？", 示例回答：周一至周五 9:00 至 17:00。]
  - [reset_password, 怎么重置密码？, "我忘记密码了\n我登录不了", 示例回答：请在登录页面点击 **忘记密码**。]
  - [delivery_time, 配送需要多久？, "我的订单什么时候到？\n物流时间", 示例回答：两到四个工作日。]
