# Model-written, model-labelled test questions. None of them is in the sheet.
version: "3.1"

nlu:
  - intent: faq/almaty_sights
    examples: |
      - [Алматыны](location) бірінші рет аралаймын, неден бастайын?
  - intent: faq/astana_sights
    examples: |
      - [Астанада](location) міндетті түрде баратын орындардың тізімі керек
  - intent: faq/mangystau_sights
    examples: |
      - [Маңғыстау](location) жақта туристерді қайда апарады?
  - intent: faq/almaty_climate
    examples: |
      - [Алматы](location) жылы қала ма, жаңбыры көп пе?
  - intent: faq/astana_climate
    examples: |
      - [Астана](location) өте суық дейді, рас па?
  - intent: faq/turkistan_climate
    examples: |
      - [Түркістан](location) жақта күн қаншалықты қызады?
  - intent: faq/discounts
    examples: |
      - көпбалалы отбасыға скидка қарастырылған ба?
  - intent: faq/payment
    examples: |
      - ұлттық парктің кіреберісінде терминал бар ма?
  - intent: faq/ticket_refund
    examples: |
      - жоспарым өзгерді, төлеген ақшаны кері алсам деймін
  - intent: faq/charyn_route
    examples: |
      - машинам жоқ, [Шарынға](scenic) қалай жетсем болады?
  - intent: faq/kolsai_route
    examples: |
      - [Көлсайға](scenic) апаратын маршрутты түсіндіріп жіберіңізші
  - intent: faq/burabay_route
    examples: |
      - елордадан [Бурабайға](scenic) электричкамен жете аламын ба?
  - intent: faq/baiterek_address
    examples: |
      - таксиге [Бәйтеректің](scenic) адресін айтуым керек
  - intent: faq/medeu_address
    examples: |
      - [Медеу](scenic) қаланың ішінде ме, тауда ма?
  - intent: faq/khan_shatyr_address
    examples: |
      - навигаторға [Хан Шатыр](scenic) үшін қай көшені жазайын?
  - intent: faq/kazakhstan_area
    examples: |
      - [Қазақстанның](location) территориясы қанша км²?
  - intent: faq/balkhash_area
    examples: |
      - [Балқаш](scenic) қанша жерді алып жатыр?
  - intent: faq/caspian_area
    examples: |
      - [Каспийдің](scenic) су айдыны қаншалықты кең?
  - intent: faq/charyn_worth
    examples: |
      - [Шарынды](scenic) көргендерге ұнай ма, әсері қандай?
  - intent: faq/burabay_worth
    examples: |
      - [Бурабайда](scenic) демалғандар риза бола ма?
  - intent: faq/shymbulak_worth
    examples: |
      - [Шымбұлаққа](scenic) уақыт бөлгеніме өкінбеймін бе?
  - intent: faq/national_dishes
    examples: |
      - [Қазақстанға](location) келген турист не жеуі керек?
  - intent: faq/national_drinks
    examples: |
      - түйе сүтінен ашытатын сусын қалай аталады?
  - intent: faq/food_gifts
    examples: |
      - достарыма [Алматыдан](location) жейтін не ала барайын?
  - intent: faq/almaty_transport
    examples: |
      - [Алматыны](location) таксисіз аралауға бола ма?
  - intent: faq/intercity_transport
    examples: |
      - [Астанадан](location) [Шымкентке](location) тезірек жететін көлік қайсы?
  - intent: faq/shymbulak_transport
    examples: |
      - қаладан [Шымбұлаққа](scenic) шығу үшін неге мінеміз?
  - intent: faq/golden_man
    examples: |
      - алтын киімді [сақ ханзадасының](person) тарихы қандай?
  - intent: faq/guides
    examples: |
      - бізге қаланы таныстыратын [гид](person) іздеп жүрміз
  - intent: faq/eagle_hunters
    examples: |
      - қазір де бүркітпен аң аулайтын кісілер бар ма?
  - intent: faq/ethnic_groups
    examples: |
      - елде [кәрістер](nationality) мен [немістер](nationality) бар деп естідім, тағы қай халықтар бар?
  - intent: faq/burabay_region
    examples: |
      - [Бурабай](scenic) [Көкшетау](location) жақтағы облысқа тиесілі ме?
  - intent: faq/bayanaul_region
    examples: |
      - [Баянауыл](scenic) [Қарағандыға](location) тиесілі ме, әлде басқа облысқа ма?
  - intent: faq/kolsai_region
    examples: |
      - [Қайыңды көлі](scenic) қай облыстың жерінде жатыр?
  - intent: faq/best_season
    examples: |
      - ел аралау үшін [мамыр](time) дұрыс па, [қыркүйек](time) пе?
  - intent: faq/ski_season
    examples: |
      - [көктемде](time) [Шымбұлақта](scenic) әлі шаңғы тебе ала ма?
  - intent: faq/museum_hours
    examples: |
      - [жексенбіде](time) музейге нешеге дейін кіргізеді?
  - intent: faq/charyn_distance
    examples: |
      - [Шарынға](scenic) жеткенше қанша км жүреміз?
  - intent: faq/burabay_distance
    examples: |
      - [Бурабайға](scenic) машинамен қанша уақыт кетеді?
  - intent: faq/turkistan_distance
    examples: |
      - [Шымкентте](location) тұрмын, [Түркістан](location) осы жерден қанша км?
  - intent: faq/nauryz
    examples: |
      - [қазақтар](nationality) [көктемгі](time) жаңа жылды қалай қарсы алады?
  - intent: faq/guest_etiquette
    examples: |
      - ауылда біреудің үйіне түссем, не істеуге болмайды?
  - intent: faq/yurt
    examples: |
      - [қазақтың](nationality) дәстүрлі үйі неден жасалған?
  - intent: faq/horse_games
    examples: |
      - [қазақтардың](nationality) атпен ойнайтын спорты туралы айтып беріңізші
  - intent: faq/country_codes
    examples: |
      - ел атауы қысқартылып қалай жазылады?
  - intent: faq/airport_codes
    examples: |
      - [Шымкент](location) аэропортының үш әріптік белгісі қандай?
  - intent: faq/ktz_abbreviation
    examples: |
      - пойыз билетіндегі [ҚТЖ](organization) әріптері нені білдіреді?
  - intent: faq/emergency_phone
    examples: |
      - шұғыл көмек керек болса қандай номер тереміз?
  - intent: faq/info_centre_phone
    examples: |
      - туризм бойынша ақпарат беретін жердің номерін беріңізші
  - intent: faq/venue_phone
    examples: |
      - [Бәйтерекке](scenic) звондайын деп едім, номері бар ма?
  - intent: faq/kolsai_stay
    examples: |
      - [Көлсайға](scenic) барғанда қай жерге жайғасамыз?
  - intent: faq/burabay_stay
    examples: |
      - отбасымызбен [Бурабайда](scenic) қай жерде жатсақ болады?
  - intent: faq/almaty_stay
    examples: |
      - [Алматыда](location) отельді қаланың қай жағынан алған дұрыс?
  - intent: faq/khan_tengri_height
    examples: |
      - [Хан Тәңірі](scenic) теңіз деңгейінен қаншаға көтеріліп тұр?
  - intent: faq/medeu_altitude
    examples: |
      - [Медеуге](scenic) шыққанда қанша метр биікте боламыз?
  - intent: faq/shymbulak_altitude
    examples: |
      - [Шымбұлақта](scenic) аспалы жол неше метрге дейін шығарады?
  - intent: faq/unesco_sites
    examples: |
      - әлемдік мұра деп танылған ескерткіштеріңіз қайсы?
  - intent: faq/charyn_status
    examples: |
      - [Шарынға](scenic) ресми статус берілген бе?
  - intent: faq/aksu_zhabagly_status
    examples: |
      - [Ақсу-Жабағылы](scenic) ресми түрде қандай статусқа ие?
  - intent: faq/almaty_nickname
    examples: |
      - халық арасында [Алматыға](location) қандай ат қойылған?
  - intent: faq/burabay_nickname
    examples: |
      - [Бурабайды](scenic) неліктен [Швейцарияға](location) теңейді?
  - intent: faq/kolsai_nickname
    examples: |
      - жарнамаларда [Көлсайға](scenic) қандай теңеу қолданады?
  - intent: faq/tamgaly_type
    examples: |
      - [Таңбалы](scenic) музей ме, әлде жай шатқал ма?
  - intent: faq/kaindy_type
    examples: |
      - ішінен ағаштар шығып тұрған көл не нәрсе?
  - intent: faq/singing_dune_type
    examples: |
      - [Айғайқұм](scenic) табиғаттың қандай құбылысына жатады?
  - intent: faq/most_popular
    examples: |
      - елдегі топ туристік бағыттар қандай?
  - intent: faq/alakol_crowds
    examples: |
      - [шілдеде](time) [Алакөлде](scenic) ығы-жығы ма?
  - intent: faq/quiet_places
    examples: |
      - ешкім бармайтын, елеусіз қалған жерлерді көргім келеді
  - intent: out_of_scope
    examples: |
      - [Жапонияда](location) сакура қашан гүлдейді?
      - [Италияға](location) шенген визасын қалай ашамын
      - [Лондонда](location) метро қанша тұрады
      - [елшілікке](organization) жұмысқа тұрғым келеді
      - [Таразда](location) көлік жөндейтін шеберхана керек
      - [Семейде](location) жер телімі қаншадан сатылады
      - ұшақта терезе жанындағы орынды таңдап бер
      - жүргізуші куәлігімнің мерзімі бітті
      - [Астанада](location) ипотека пайызы қандай
      - чемоданның дөңгелегін қалай жөндеймін
      - [Алматыда](location) жарық неге өшті
      - стюардесса болу үшін қайда оқиды
      - зейнетақым қашан түседі
      - шахматта ат қалай жүреді
      - принтер қағаз шайнап жатыр
      - қалай тез арықтауға болады
      - фотосинтез дегеніміз не
      - маған музыка қойып берші
      - сәлемдемем қайда жүр
      - түсімде жылан көрдім, бұл не
      - интернетім өте баяу
      - түйіндеме жазуға көмектес
      - қызанақ көшетін қашан отырғызады
      - алтынның грамы қанша
      - өмірдің мәні неде
