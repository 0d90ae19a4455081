# Model-written, model-labelled test questions. None of them is in data/faqs.csv.
version: "3.1"

nlu:
  - intent: faq/about_bot
    examples: |
      - Tôi đang chat với máy à, lấy lời bạn nói làm căn cứ pháp lý được chứ?

  - intent: faq/supported_areas
    examples: |
      - Bot biết trả lời về những mảng nào thế?

  - intent: faq/office_hours
    examples: |
      - Chiều nay 4 rưỡi tôi ghé thì còn ai làm việc không?

  - intent: faq/office_contact
    examples: |
      - Cho xin địa chỉ để gửi công văn tới Sở với

  - intent: faq/submit_online
    examples: |
      - Ngồi nhà gửi bản scan giấy tờ qua web thay vì lên Sở có được không?

  - intent: faq/application_status
    examples: |
      - Tuần trước tôi có nộp đơn, xem ở đâu để biết đã được duyệt hay chưa?

  - intent: faq/forms
    examples: |
      - Mình cần file word của đơn để điền sẵn, kiếm ở đâu?

  - intent: faq/fees
    examples: |
      - Tôi phải chuẩn bị khoảng bao nhiêu để đóng khi nộp đơn?

  - intent: faq/procedure_complaint
    examples: |
      - Hồ sơ bị ngâm cả tháng, nhân viên còn hạch sách, tôi muốn kiến nghị lên trên

  - intent: faq/electronic_signature
    examples: |
      - File PDF giám đốc đã ký số rồi thì còn cần in ra đóng mộc nữa không?

  - intent: faq/electronic_contract
    examples: |
      - Đối tác bảo hợp đồng làm trên mạng là vô hiệu, họ nói đúng không?

  - intent: faq/electronic_evidence
    examples: |
      - Tôi chỉ còn mấy cái email trao đổi, đi kiện thì tòa có xem xét không?

  - intent: faq/website_setup
    examples: |
      - Em định dựng blog riêng tên miền .net, có phải trình báo với nhà nước không ạ?

  - intent: faq/sales_website
    examples: |
      - Tôi bán mỹ phẩm trên trang riêng, luật bắt hiển thị các mục nào cho người mua?

  - intent: faq/domain_dispute
    examples: |
      - Đối thủ chiếm địa chỉ web .vn mang tên công ty tôi, lấy lại bằng cách nào?

  - intent: faq/personal_data_collection
    examples: |
      - Bên mình làm form xin họ tên, ngày sinh của khách, có phải hỏi ý họ trước không?

  - intent: faq/personal_data_removal
    examples: |
      - Tôi nghỉ dùng ứng dụng đó rồi, buộc họ hủy hết thông tin của tôi được chứ?

  - intent: faq/spam
    examples: |
      - Hộp thư ngày nào cũng đầy tin chào hàng dù tôi đã hủy đăng ký, họ có sai không?

  - intent: faq/malware
    examples: |
      - Đồng nghiệp bỏ chương trình theo dõi vào laptop của tôi để lấy dữ liệu, có trái pháp luật không?

  - intent: faq/children_online
    examples: |
      - Bé nhà tôi hay gặp clip bạo lực trên mạng, ngăn chặn là việc của ai?

  - intent: faq/press_founders
    examples: |
      - Tôi là cá nhân, tự bỏ vốn đứng tên một tờ báo thì luật có cho không?

  - intent: faq/press_license_conditions
    examples: |
      - Hội chúng tôi cần đáp ứng tiêu chí nào mới đủ chuẩn được cấp phép làm báo?

  - intent: faq/press_license_procedure
    examples: |
      - Gửi đủ giấy tờ lập tạp chí rồi thì chờ mấy tháng mới có phép?

  - intent: faq/press_license_amendment
    examples: |
      - Tờ tạp chí bên mình sắp lấy tên mới, giấy phép cũ xử lý thế nào?

  - intent: faq/press_address_change
    examples: |
      - Tòa soạn vừa dời qua quận khác hôm qua, còn mấy hôm để báo lên trên?

  - intent: faq/press_closure
    examples: |
      - Hết kinh phí nên chúng tôi dẹp luôn tờ báo, phải thông báo cho ai?

  - intent: faq/press_branch_office
    examples: |
      - Tạp chí ở Hà Nội định đặt cơ sở đại diện tại Bình Dương, gửi hồ sơ cho ai?

  - intent: faq/resident_reporter
    examples: |
      - Báo cử mình tôi về đóng lâu dài ở tỉnh để đưa tin, phải nộp giấy gì cho ủy ban?

  - intent: faq/press_editor_in_chief
    examples: |
      - Cơ quan định đưa một trưởng phòng lên đứng đầu tờ báo, người đó phải đạt yêu cầu gì?

  - intent: faq/press_card_conditions
    examples: |
      - Mình tốt nghiệp cao đẳng, viết cho báo được 1 năm, đã đủ để xin thẻ chưa?

  - intent: faq/press_card_validity
    examples: |
      - Thẻ nhà báo của tôi cấp năm ngoái thì xài được tới khi nào?

  - intent: faq/press_card_lost
    examples: |
      - Tôi bị giật túi, trong đó có thẻ nhà báo, cần làm gì để có thẻ mới?

  - intent: faq/press_card_job_change
    examples: |
      - Tháng sau tôi thôi làm ở tòa soạn này để qua nơi khác, cái thẻ tính sao?

  - intent: faq/press_card_revocation
    examples: |
      - Anh bạn làm báo vừa nhận cảnh cáo, liệu có bị tịch thu thẻ không?

  - intent: faq/journalist_rights
    examples: |
      - Tôi đưa thẻ nhà báo mà ủy ban xã vẫn đòi thêm công văn mới tiếp, vậy đúng không?

  - intent: faq/obstructing_journalists
    examples: |
      - Đang ghi hình cho báo thì tôi bị mấy người dọa đánh rồi đập máy quay

  - intent: faq/newsletter_license
    examples: |
      - Công đoàn tỉnh tính làm bản tin hằng tháng, phải qua cơ quan nào duyệt?

  - intent: faq/newsletter_format
    examples: |
      - Bản tin bên em làm khổ A4, dày 80 trang thì có ổn không?

  - intent: faq/special_issue_license
    examples: |
      - Trường tôi làm đặc san mừng xuân, có phải xin ai không?

  - intent: faq/press_conference
    examples: |
      - Ngày kia bên mình họp báo, gửi công văn rồi mà chưa ai trả lời thì có được làm không?

  - intent: faq/foreign_press_conference
    examples: |
      - Lãnh sự quán dự định gặp gỡ công bố thông tin với báo giới ở Đà Nẵng, xin phép ra sao?

  - intent: faq/press_correction
    examples: |
      - Tòa soạn tôi lỡ viết nhầm số liệu về một công ty, phải đính chính ở đâu và khi nào?

  - intent: faq/right_of_reply
    examples: |
      - Có bài báo bôi nhọ gia đình tôi, tôi muốn lên tiếng đòi lại công bằng

  - intent: faq/refusing_press_requests
    examples: |
      - Phóng viên đòi xem dự thảo đề án chưa công bố, đơn vị tôi có quyền khước từ chứ?

  - intent: faq/source_protection
    examples: |
      - Muốn kể chuyện tiêu cực với phóng viên mà sợ sếp biết là mình nói

  - intent: faq/interview_rights
    examples: |
      - Mai có báo tới phỏng vấn, tôi muốn biết trước họ hỏi gì và duyệt lời mình nói

  - intent: faq/press_deposit
    examples: |
      - Số báo sáng mai phát hành thì phải đem mấy tờ lên nộp cho cơ quan quản lý?

  - intent: faq/news_aggregator
    examples: |
      - Web bên tôi chép tin của mấy tờ báo về rồi sửa tít lại, có được không?

  - intent: faq/foreign_reporter
    examples: |
      - Một đoàn nhà báo Pháp sang lấy tin một tuần, phải xin ai chấp thuận?

  - intent: faq/press_prohibited_content
    examples: |
      - Tôi mới làm phóng viên, có những loại tin nào tuyệt đối không được đưa?

  - intent: faq/broadcast_definitions
    examples: |
      - Tôi đọc thấy chữ "báo nói" trong văn bản mà không hiểu nghĩa

  - intent: faq/broadcast_license
    examples: |
      - Ngành chúng tôi chưa có đài, giờ muốn lập một đài mới thì bắt đầu từ đâu?

  - intent: faq/broadcast_license_lapse
    examples: |
      - Giấy phép kênh cầm được nửa năm mà chưa có chương trình nào, còn giá trị không?

  - intent: faq/additional_channel
    examples: |
      - Chúng tôi đang có một kênh, muốn bổ sung kênh thiếu nhi nữa thì cần gì?

  - intent: faq/channel_suspension
    examples: |
      - Kênh của đài tôi cần nghỉ vài tháng để sửa trường quay, có phải báo trước không?

  - intent: faq/channel_changes
    examples: |
      - Kênh đang phát 18 tiếng, nay nâng lên cả ngày đêm có cần điều chỉnh giấy tờ không?

  - intent: faq/pay_tv_conditions
    examples: |
      - Muốn làm nhà đài cáp thu thuê bao thì phải chứng minh năng lực ra sao?

  - intent: faq/pay_tv_license
    examples: |
      - Đơn xin cung cấp truyền hình thuê bao thì gửi tới đâu vậy?

  - intent: faq/pay_tv_foreign_capital
    examples: |
      - Liên doanh với Singapore thì có bị cấm bán dịch vụ truyền hình không?

  - intent: faq/internet_tv
    examples: |
      - Startup của mình định cho khách trả tiền tháng để coi kênh trực tuyến trên điện thoại, có vướng gì không?

  - intent: faq/foreign_channel_registration
    examples: |
      - Một hãng Mỹ nhờ công ty tôi đại diện phân phối kênh của họ, phải đăng ký với ai?

  - intent: faq/foreign_channel_editing
    examples: |
      - Để nhận làm phụ đề, duyệt nội dung cho kênh ngoại trên cáp thì phải đạt yêu cầu nào?

  - intent: faq/foreign_channel_stop
    examples: |
      - Đài sắp bỏ không làm biên dịch cho kênh Hàn nữa, cần gửi văn bản trước mấy hôm?

  - intent: faq/broadcast_partnership
    examples: |
      - Công ty truyền thông của em bắt tay với đài tỉnh làm chuyên mục thể thao có hợp pháp không?

  - intent: faq/broadcast_partnership_cap
    examples: |
      - Có mức trần nào cho lượng giờ sóng do đối tác bên ngoài cùng sản xuất không?

  - intent: faq/foreign_formats
    examples: |
      - Show hẹn hò lấy định dạng của Hàn có phải chỉnh cho hợp văn hóa mình không?

  - intent: faq/broadcast_archive
    examples: |
      - Ổ cứng của đài đầy rồi, băng đã lên sóng phải giữ tối thiểu mấy ngày?

  - intent: faq/broadcast_correction
    examples: |
      - Thời sự tối qua của đài nêu nhầm tên doanh nghiệp, giờ phát lời xin lỗi ra sao?

  - intent: faq/district_station_press_card
    examples: |
      - Tôi công tác ba năm ở đài thị xã, hay gửi bài cho đài tỉnh, xin thẻ được chưa?

  - intent: faq/transmission_duties
    examples: |
      - Đơn vị tiếp sóng bỏ bớt một đoạn trong chương trình của chúng tôi, họ có quyền đó không?

  - intent: faq/satellite_reception
    examples: |
      - Khu nhà chuyên gia của công ty muốn đặt đầu thu vệ tinh xem đài nước họ, hỏi ai?

  - intent: faq/postal_license
    examples: |
      - Bên mình định nhận giao thư từ trong tỉnh, ai là người cấp phép?

  - intent: faq/postal_license_documents
    examples: |
      - Liệt kê giúp tôi các tài liệu phải có trong bộ đơn xin làm chuyển phát thư

  - intent: faq/postal_capital
    examples: |
      - Công ty tôi vốn điều lệ 500 triệu, đã đủ để làm chuyển phát liên tỉnh chưa?

  - intent: faq/postal_license_amendment
    examples: |
      - Hãng giao nhận thư của tôi vừa thay người đại diện và dời trụ sở, giấy phép có cần chỉnh không?

  - intent: faq/postal_license_renewal
    examples: |
      - Cuối năm nay phép chuyển phát của công ty đáo hạn, muốn hoạt động tiếp phải làm gì?

  - intent: faq/postal_license_lost
    examples: |
      - Văn phòng bị ngập, bản gốc giấy phép bưu chính nát hết rồi

  - intent: faq/postal_notification
    examples: |
      - Bên em chỉ ship hàng cho các shop, nghe nói không cần phép mà chỉ cần thông báo, đúng không?

  - intent: faq/postal_branch
    examples: |
      - Công ty có phép bưu chính ở Hà Nội, giờ đặt thêm cơ sở trong Bình Dương cần làm gì?

  - intent: faq/postal_agent
    examples: |
      - Tiệm tạp hóa của tôi tính ký làm điểm đại lý cho một hãng ship, thủ tục sao?

  - intent: faq/postal_closure
    examples: |
      - Lỗ quá nên tôi tính đóng cửa hãng chuyển phát, cần báo cơ quan nào?

  - intent: faq/postal_reporting
    examples: |
      - Kế toán hãng giao hàng hỏi: số liệu hoạt động hằng năm nộp về đâu, theo kỳ nào?

  - intent: faq/postal_prohibited_items
    examples: |
      - Tôi muốn ship bình gas mini với nước hoa về quê, bưu cục có nhận không?

  - intent: faq/postal_compensation
    examples: |
      - Mở thùng ra thấy màn hình nứt do vận chuyển, tôi đòi lại tiền được không?

  - intent: faq/postal_complaint
    examples: |
      - Gọi tổng đài hãng giao hàng năm lần không ai xử lý, có nơi nào can thiệp không?

  - intent: faq/postal_tracking
    examples: |
      - Mẹ tôi gửi gói quà từ quê, muốn xem nó đi đến bưu cục nào rồi

  - intent: faq/postal_rates
    examples: |
      - Kiện 3 ký từ Sài Gòn ra Huế thì hết chừng bao nhiêu?

  - intent: faq/postal_code
    examples: |
      - Phường tôi ở có mã zip là gì nhỉ?

  - intent: faq/public_newspaper_delivery
    examples: |
      - Báo chúng tôi giao cho bên bưu chính chuyển tới người đặt dài hạn được chứ?

  - intent: faq/books_by_post
    examples: |
      - Chị gái bên Úc ship tặng bộ truyện, ra bưu cục lấy có cần giấy phép không?

  - intent: faq/publication_definition
    examples: |
      - Áp phích với đĩa ghi âm kèm sách có được xếp vào xuất bản phẩm không?

  - intent: faq/publisher_founders
    examples: |
      - Mấy anh em góp vốn đứng tên một nhà xuất bản thì luật có cho không?

  - intent: faq/publisher_conditions
    examples: |
      - Đơn vị tôi mới có ba biên tập viên cơ hữu, đã đủ chuẩn ra nhà xuất bản chưa?

  - intent: faq/publisher_license
    examples: |
      - Đề án NXB viết xong rồi, giờ gửi đi đâu và chờ mấy ngày?

  - intent: faq/publisher_changes
    examples: |
      - Nhà xuất bản chúng tôi vừa chuyển về trực thuộc bộ khác, giấy tờ cần cập nhật thế nào?

  - intent: faq/publisher_leaders
    examples: |
      - Tôi làm biên tập sách bốn năm, có thể lên đứng đầu nhà xuất bản không?

  - intent: faq/editor_certificate
    examples: |
      - Học xong lớp bồi dưỡng biên tập rồi thì nộp gì để lấy chứng chỉ?

  - intent: faq/editor_certificate_revocation
    examples: |
      - Cuốn tôi biên tập vừa bị tiêu hủy, chứng chỉ của tôi có bị ảnh hưởng không?

  - intent: faq/self_publishing
    examples: |
      - Em có cuốn tiểu thuyết đầu tay muốn đưa ra thị trường, bắt đầu từ đâu ạ?

  - intent: faq/publishing_registration
    examples: |
      - Số đăng ký xuất bản cấp hồi tháng 11, qua tháng 1 còn dùng được chứ?

  - intent: faq/publishing_partnership
    examples: |
      - Doanh nghiệp tư nhân lo bản thảo và in, nhà xuất bản đứng tên, làm vậy được không?

  - intent: faq/author_consent
    examples: |
      - Họ đưa truyện của tôi vào tuyển tập mà tôi chưa ký giấy gì, vậy có hợp lệ không?

  - intent: faq/noncommercial_license
    examples: |
      - Trung tâm y tế làm cuốn cẩm nang tặng người dân, không qua nhà xuất bản thì ai cấp phép?

  - intent: faq/noncommercial_documents
    examples: |
      - Để được duyệt in sổ tay phát miễn phí, ngoài tờ đơn còn kèm những thứ gì?

  - intent: faq/book_imprint
    examples: |
      - Giá tiền với tên người dịch phải nằm ở chỗ nào của cuốn sách?

  - intent: faq/book_deposit
    examples: |
      - Đợt này in có 200 cuốn thì gửi cơ quan quản lý mấy cuốn lưu chiểu?

  - intent: faq/national_library_copies
    examples: |
      - Cuốn này phát hành được một tháng, giờ gửi Thư viện Quốc gia còn kịp không?

  - intent: faq/publication_advertising
    examples: |
      - Lịch xé từng ngày mà dành nửa tờ giới thiệu sản phẩm công ty thì có sai không?

  - intent: faq/publishing_prohibited_content
    examples: |
      - Hồi ký của tôi kể bí mật đời tư người khác, có thuộc loại không được ra sách không?

  - intent: faq/book_piracy
    examples: |
      - Photo nguyên cuốn giáo trình hàng loạt rồi đem bán thì có đi tù không?

  - intent: faq/printing_conditions
    examples: |
      - Tôi có nhà xưởng và một máy offset, như vậy đã đủ chuẩn để in sách chưa?

  - intent: faq/printing_license
    examples: |
      - Xưởng em nộp đơn xin phép hoạt động in thì kèm gì và khi nào có kết quả?

  - intent: faq/printing_changes
    examples: |
      - Công ty in của tôi vừa có giám đốc mới, có phải báo nơi cấp phép không?

  - intent: faq/printing_orders
    examples: |
      - Có người mang file tới xưởng nhờ in 500 cuốn, tôi phải đòi họ đưa gì?

  - intent: faq/printing_for_export
    examples: |
      - Đối tác Đức thuê bên mình in truyện rồi xuất hết sang đó, có cần phép riêng không?

  - intent: faq/bookshop_conditions
    examples: |
      - Nhà có mặt bằng gần trường, muốn bày bán truyện và sách tham khảo thì yêu cầu ra sao?

  - intent: faq/distribution_registration
    examples: |
      - Trụ sở ở Hà Nội, thêm cửa hàng sách ở Hải Phòng thì nộp đăng ký phát hành cho đâu?

  - intent: faq/import_business_license
    examples: |
      - Tôi định khởi nghiệp bằng nghề nhập sách tiếng Anh để bán, cần phép của ai?

  - intent: faq/import_shipment_registration
    examples: |
      - Công ty có phép rồi, sắp về một container sách để bán, cần xác nhận gì trước khi thông quan?

  - intent: faq/noncommercial_import
    examples: |
      - Thư viện được tài trợ 2000 cuốn từ Mỹ, không bán, xin phép nhập ra sao?

  - intent: faq/import_exemptions
    examples: |
      - Du học xong tôi bỏ sách trong vali đem về nước dùng, sân bay có đòi giấy phép không?

  - intent: faq/book_fair
    examples: |
      - Tháng sau chúng tôi mời mười nhà sách dựng gian trưng bày ở công viên, thủ tục thế nào?

  - intent: faq/ebook_conditions
    examples: |
      - Đưa bản số của sách lên web cho người ta mua tải về thì cần thủ tục gì?

  - intent: out_of_scope
    examples: |
      - Con tôi mới sinh, làm khai sinh ở phường cần mang gì?
      - Thẻ bảo hiểm y tế bị mất xin lại ở đâu?
      - Vượt đèn đỏ bị phạt bao nhiêu tiền?
      - Muốn mở nhà thuốc tây thì cần chứng chỉ gì?
      - Tôi thuê trọ thì khai tạm trú thế nào?
      - Bay flycam có phải xin phép không?
      - Xin visa du lịch Nhật có khó không?
      - Kinh doanh karaoke phải đáp ứng điều kiện nào?
      - Sim của tôi bị khóa hai chiều, mở lại sao?
      - Điều khiển tivi bấm không ăn
      - Làm sao để kênh YouTube nhiều người xem?
      - Sách giáo khoa lớp 6 giá bao nhiêu một bộ?
      - Báo hôm nay có tin gì nóng?
      - Tôi muốn bán bộ tem cổ, ai thu mua?
      - Học làm MC truyền hình ở trung tâm nào tốt?
      - Cài lại Windows cho laptop như thế nào?
      - Khu nhà tôi khi nào có điện lại?
      - Công ty nợ lương ba tháng thì kiện ở đâu?
      - Cuối tuần đi Vũng Tàu nên ở khách sạn nào?
      - Một đô la đổi được bao nhiêu tiền Việt?
      - Tập gì để giảm mỡ bụng?
      - Tuổi Dần hợp màu gì?
      - Xe buýt nào đi ra bến xe miền Đông?
      - Trồng rau muống trên sân thượng có khó không?
      - Mặt trăng cách trái đất bao xa?
