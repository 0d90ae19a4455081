responses:
  utter_greet: 您好！请问您想了解什么？
  utter_default/suggest: 您想问的是下面哪一个问题？
  utter_default: 抱歉，这个问题我还回答不了。可以换一种问法吗？
  utter_thanks: 不客气！
  utter_goodbye: 再见！
  utter_never_mind: 好的。您还想了解什么？
  utter_default/offer_person: 抱歉，我还是没有找到答案。您可以换一种问法，或者给人工客服留言。
  utter_default/ask_contact: 我会把这段对话转给人工客服。请留下您的电子邮箱或电话号码。
  utter_default/bad_contact: 这好像不是电子邮箱或电话号码。可以再输入一次吗？
  utter_default/ticket_opened: "谢谢。您的工单编号是 {ticket}，客服人员会与您联系。"
  utter_default/ask_name: 您想问哪一项？请选择一项，或输入名称。
  utter_default/suggest_name: 您指的是下面哪一项？
  utter_default/assumed_name: "我理解您问的是{row}。"
  utter_default/not_listed: 列表里没有找到这一项。请从下面选择，或输入别的名称。
  utter_default/unavailable: 抱歉，现在无法处理。请稍后再试。
buttons:
  request_person: 联系人工客服
  never_mind: 取消
examples:
  greet: [你好, 您好, 嗨, 早上好, 下午好, 晚上好, 在吗]
  thanks: [谢谢, 谢谢你, 非常感谢, 多谢, 太好了，谢谢, 帮大忙了, 好的, 明白了]
  goodbye: [再见, 拜拜, 下次见, 没有别的问题了, 先这样吧, 回头见]
  never_mind: [算了, 不用了, 不用了，谢谢, 还是算了吧, 不需要了]
  request_person: [转人工, 我要找人工客服, 我想和真人沟通, 请帮我接客服人员, 人工服务, 请让工作人员联系我, 我想给客服留言, 不要机器人，找个人来]
starter_sheet:
  - [opening_hours, 你们的营业时间是什么？, "几点开门？\n周末营业吗？", 示例回答：周一至周五 9:00 至 17:00。]
  - [reset_password, 怎么重置密码？, "我忘记密码了\n我登录不了", 示例回答：请在登录页面点击 **忘记密码**。]
  - [delivery_time, 配送需要多久？, "我的订单什么时候到？\n物流时间", 示例回答：两到四个工作日。]
