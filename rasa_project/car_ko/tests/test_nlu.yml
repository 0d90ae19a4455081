# Model-written, model-labelled test questions. None of them is in the sheet.
version: "3.1"

nlu:
  - intent: faq/owner_manual
    examples: |
      - 중고로 샀는데 책자가 안 들어 있네요
  - intent: faq/find_dealer
    examples: |
      - 이사 왔는데 여기서 제일 가까운 센터가 어디죠
  - intent: faq/warranty
    examples: |
      - 몇 킬로 넘으면 AS가 유상으로 바뀌나요
  - intent: faq/fuel_type
    examples: |
      - 이 차 [일반유](maintenance) 넣어도 괜찮아요?
  - intent: faq/dimensions
    examples: |
      - 높이 제한 1.9m인 곳 통과할 수 있을까요
  - intent: faq/engine_specs
    examples: |
      - 이 차 출력이 어느 정도 나와요
  - intent: faq/phone_driving
    examples: |
      - 고속도로에서 잠깐 [폰](infotainment) 보는 건 괜찮겠죠
  - intent: faq/child_alone
    examples: |
      - 은행 들르는 동안 애는 뒤에 있으라고 해도 될까요
  - intent: faq/idle_garage
    examples: |
      - 셔터 내린 창고에서 [엔진](chassis) 돌려 놔도 문제없나
  - intent: faq/airbags
    examples: |
      - 뒤에 탄 사람도 [에어백](safety)으로 보호되나요
  - intent: faq/child_seat
    examples: |
      - 돌쟁이 태우려는데 [카시트](safety) 끼우는 데를 못 찾겠어요
  - intent: faq/child_lock
    examples: |
      - 아이가 달리는 중에 자꾸 문손잡이를 당겨요
  - intent: faq/abs
    examples: |
      - 빗길에 콱 밟았더니 페달이 튕기던데 정상인가요
  - intent: faq/lane_assist
    examples: |
      - 차가 자꾸 길 가운데로 밀어 넣는 느낌이라 불편해요
  - intent: faq/oil_light
    examples: |
      - 요술 램프에서 물방울 떨어지는 그림에 불이 들어왔어요
  - intent: faq/check_engine
    examples: |
      - 헬리콥터같이 생긴 주황색 표시가 아침부터 떠 있어요
  - intent: faq/battery_light
    examples: |
      - [시동](driving) 걸린 뒤에도 [배터리](maintenance) 아이콘이 안 없어져요
  - intent: faq/brake_light
    examples: |
      - [계기판](instrument_panel)에 빨갛게 BRAKE라고 계속 나오는데 위험한가요
  - intent: faq/tpms_light
    examples: |
      - 추워지니까 [타이어](chassis) 저압이라고 알림이 뜨네요
  - intent: faq/low_fuel
    examples: |
      - 기름 불 떴는데 30km 남은 휴게소까지 버틸까요
  - intent: faq/trip_reset
    examples: |
      - 주유할 때마다 거리를 새로 세려면 뭘 눌러요
  - intent: faq/clock
    examples: |
      - 지금 4시인데 차에는 3시로 나와요
  - intent: faq/pair_phone
    examples: |
      - [폰](infotainment) 바꿨는데 차랑 다시 잡으려면요?
  - intent: faq/carplay
    examples: |
      - [핸드폰](infotainment) 길 안내 앱을 큰 모니터로 볼 수 있을까요
  - intent: faq/navigation
    examples: |
      - 가려는 곳 주소를 어디에 치면 되죠
  - intent: faq/air_conditioning
    examples: |
      - 냉방 켜는 버튼이 어느 거예요
  - intent: faq/demist
    examples: |
      - 비만 오면 안쪽 유리가 하얗게 흐려져요
  - intent: faq/heated_seats
    examples: |
      - 의자 따뜻하게 하는 기능 있나요
  - intent: faq/heated_wheel
    examples: |
      - 겨울에 운전대 따뜻해지게 하려면요
  - intent: faq/seat_adjust
    examples: |
      - 페달에 발이 안 닿는데 자리를 어떻게 옮기죠
  - intent: faq/fold_seats
    examples: |
      - 가구 실으려는데 뒷자리를 평평하게 만들고 싶어요
  - intent: faq/mirrors
    examples: |
      - 골목이 좁아서 양쪽 미러를 오므리고 싶어요
  - intent: faq/open_boot
    examples: |
      - 뒤에 짐 넣으려는데 손잡이가 안 보여요
  - intent: faq/fuel_flap
    examples: |
      - 주유기 어느 쪽에 차를 대야 해요
  - intent: faq/headlights
    examples: |
      - 터널 들어가면 앞에 불이 알아서 들어오나요
  - intent: faq/wipers
    examples: |
      - 비 오기 시작했는데 유리 닦는 거 뭘로 움직여요
  - intent: faq/start_engine
    examples: |
      - [타비](car_type) 빌렸는데 차를 어떻게 켜는 거죠
  - intent: faq/parking_brake
    examples: |
      - 전자식 파킹 해제하려면 뭘 눌러요
  - intent: faq/auto_hold
    examples: |
      - 막히는 길에서 계속 페달 밟고 있기 힘들어요
  - intent: faq/cruise_control
    examples: |
      - 고속도로에서 100으로 알아서 가게 할 수 있나요
  - intent: faq/stop_start
    examples: |
      - 멈출 때마다 [엔진](chassis)이 저절로 쉬는 게 거슬려요
  - intent: faq/drive_modes
    examples: |
      - 에코랑 노멀이랑 스포츠 차이가 뭐예요
  - intent: faq/snow_driving
    examples: |
      - 폭설 온 날 스키장 가는데 뭘 준비하죠
  - intent: faq/spare_wheel
    examples: |
      - [트렁크](body) 열어 봐도 여분 [바퀴](chassis)가 안 보이네요
  - intent: faq/flat_tyre
    examples: |
      - 못을 밟아서 왼쪽 앞이 완전히 주저앉았어요
  - intent: faq/jump_start
    examples: |
      - 옆집에서 선을 빌렸는데 빨간 집게를 어디에 물려요
  - intent: faq/overheating
    examples: |
      - 막히는 길에서 온도 바늘이 H까지 치솟았어요
  - intent: faq/breakdown
    examples: |
      - 고속도로에서 차가 퍼졌어요
  - intent: faq/accident
    examples: |
      - 신호 기다리는데 뒤차가 박았어요
  - intent: faq/wrong_fuel
    examples: |
      - 셀프 주유소에서 노즐을 헷갈려서 엉뚱한 기름이 들어갔어요
  - intent: faq/oil_interval
    examples: |
      - 2만 km 동안 [오일](maintenance) 안 바꿔도 괜찮을까요
  - intent: faq/oil_grade
    examples: |
      - [타비](car_type)에 맞는 [오일](maintenance)이 0W20인가요
  - intent: faq/service_schedule
    examples: |
      - 해마다 한 번씩 센터에 들어가야 하는 건가요
  - intent: faq/tyre_pressure
    examples: |
      - 공기 주입기 숫자를 몇으로 맞추면 되죠
  - intent: faq/tyre_replace
    examples: |
      - [바퀴](chassis) 홈이 얕아졌는데 새로 살 때가 된 건가요
  - intent: faq/brake_pads
    examples: |
      - 5만 탔는데 패드를 한 번도 안 갈았어요
  - intent: faq/oil_level
    examples: |
      - 노란 막대 뽑았는데 눈금을 어떻게 읽어요
  - intent: faq/open_bonnet
    examples: |
      - 차 앞 뚜껑 올리려면 뭘 당겨야 하죠
  - intent: faq/coolant_top_up
    examples: |
      - 보조 탱크의 분홍색 액체가 줄었어요
  - intent: faq/washer_fluid
    examples: |
      - 유리에 뿌리는 물은 어느 뚜껑 열고 부어요
  - intent: faq/cabin_filter
    examples: |
      - 바람 틀면 걸레 냄새가 올라와요
  - intent: faq/key_battery
    examples: |
      - 열쇠에 들어가는 동전 전지가 CR2032 맞나요
  - intent: faq/wont_start
    examples: |
      - 출근해야 하는데 차가 아무 반응이 없어요
  - intent: faq/key_not_detected
    examples: |
      - 손에 들고 있는데도 차가 키를 못 찾는대요
  - intent: faq/screen_frozen
    examples: |
      - 가운데 디스플레이가 로고에서 안 넘어가요
  - intent: faq/ac_not_cold
    examples: |
      - 16도로 내려도 차 안이 계속 더워요
  - intent: faq/oil_leak
    examples: |
      - 주차했던 자리에 갈색 미끈한 얼룩이 생겨요
  - intent: faq/brake_noise
    examples: |
      - 정차 직전에 날카로운 쇳소리가 들려요
  - intent: faq/vibration
    examples: |
      - 빨리 달리면 운전대가 부르르 흔들려요
  - intent: faq/pulls_aside
    examples: |
      - 가만히 두면 자꾸 오른쪽으로 가요
  - intent: faq/vin
    examples: |
      - 서류에 차 고유 번호를 쓰라는데 어딜 봐야 하죠
  - intent: faq/fuel_economy
    examples: |
      - [타비](car_type) 기름 많이 먹는 편이에요?
  - intent: faq/service_history
    examples: |
      - 그동안 뭘 수리했는지 한 번에 확인할 수 있을까요
  - intent: faq/erase_data
    examples: |
      - 내일 반납하는데 제 흔적이 안 남게 하려면요
  - intent: out_of_scope
    examples: |
      - 3년 탄 [타비](car_type) 팔면 얼마 받아요
      - 딸을 [보험](transaction)에 추가하고 싶어요
      - 오픈카도 출시되나요
      - 도로 주행 시험 접수는 어디서 해요
      - 출근길에 [단속 카메라](traffic_safety) 있어?
      - 신차 [취득세](transaction) 계산해 줘
      - 무광 검정으로 래핑하면 얼마죠
      - [벨모라](car_type) 공장은 어느 나라에 있어요
      - 일본에서 운전하려면 뭐가 필요해요
      - 공항까지 택시비 얼마 나와
      - [하이브리드](car_type) 보조금 신청 방법
      - 자전거 안장이 삐걱거려요
      - 택배 기사가 되려면 어떻게 해요
      - 지하철 막차 몇 시야
      - 오늘 저녁 뭐 해 먹지
      - 캐나다 총리가 누구예요
      - 기타 독학하는 법
      - 프린터에 종이가 걸렸어요
      - 금값이 얼마죠
      - 허리에 좋은 운동 알려 줘
      - 화산은 어떻게 생겨요
      - 이모 생신 선물 골라 줘
      - 내 택배 어디쯤 왔어
      - 전세 대출 금리
      - 인생의 의미가 뭘까
