# The format and the meaning of the labels are in benchmarks/reuse.py.
one clause with two requests: |
  특약 검토해줘: 임차인은 계약갱신요구권을 행사하지 않는다.
  임차인은 계약갱신요구권을 행사하지 않는다. 이 특약 괜찮나요? => review
a clause and its opposite: |
  이 조항 검토해 주세요. 임차인은 전입신고를 하지 않는다.
  이 조항 검토해 주세요. 임차인은 전입신고를 한다.
another percentage and back: |
  특약 봐줘: 임대인은 매년 차임을 10% 인상할 수 있다.
  5%면?
  특약 확인해줘: 임대인은 매년 차임을 10% 인상할 수 있다. => review
with and without quotation marks: |
  "모든 수리비는 임차인이 부담한다" 이 특약 문제 없나요?
  계약서 검토: 모든 수리비는 임차인이 부담한다. => review
a second clause is added: |
  특약 검토해줘. 보증금은 새 임차인이 들어온 후에 반환한다.
  특약 검토해줘. 보증금은 새 임차인이 들어온 후에 반환한다. 임차인은 임차권등기를 신청하지 않는다.
the clause comes when asked for: |
  계약서 좀 검토해 줄래?
  월세를 1회 연체하면 임대인은 즉시 계약을 해지할 수 있다.
  이 조항 다시 검토해줘: 월세를 1회 연체하면 임대인은 즉시 계약을 해지할 수 있다. => review
a review afresh: |
  특약 검토 부탁해요: 임대차 기간은 6개월로 하고 연장은 불가하다.
  새로 검색해서 다시 검토해줘
other spacing: |
  조항 검토해줘: 임대인은 언제든지 임차 주택에 출입할 수 있다.
  조항 검토해줘:   임대인은  언제든지 임차 주택에   출입할 수 있다 => review
law in between: |
  이 특약 유효한가요? 임차인은 확정일자를 받지 않기로 한다.
  확정일자 효력이 뭐예요?
  임차인은 확정일자를 받지 않기로 한다. 이 특약 검토해줘 => review
two clauses in turn: |
  특약 검토: 반려동물을 키우면 즉시 퇴거한다.
  특약 검토: 퇴거 시 도배와 장판 비용은 임차인이 부담한다.
  특약 검토: 반려동물을 키우면 즉시 퇴거한다. => review
the parties change places: |
  특약 검토해줘: 중개보수는 임차인이 전액 부담한다.
  특약 검토해줘: 중개보수는 임대인이 전액 부담한다.
a draft is never reused: |
  전세 계약서 작성해줘
  취소
  전세 계약서 작성해줘
a draft from one message: |
  서울 마포구 공덕동 12, 보증금 3억, 2027년 3월 1일부터 2년, 임대인 김가람 임차인 이나래로 전세 계약서 만들어줘
  마포구 아파트 시세 알려줘
a reported clause: |
  집주인이 매매하면 임차인은 즉시 퇴거한다는 특약이 있는데 괜찮아요?
  특약 검토해줘: 집주인이 매매하면 임차인은 즉시 퇴거한다. => review
a greeting before the clause: |
  계약서 검토해줘. 임대인은 잔금일 다음 날까지 근저당권을 설정하지 않는다.
  안녕하세요. 아래 조항 검토 부탁드립니다. 임대인은 잔금일 다음 날까지 근저당권을 설정하지 않는다. => review
another penalty: |
  특약 검토: 중도 해지 시 위약금 500만원을 지급한다.
  특약 검토: 중도 해지 시 위약금 50만원을 지급한다.
the review once more: |
  이 특약 봐주세요: 임차인은 보증보험에 가입하지 않는다.
  방금 그 특약 다시 검토해줘 => review
a review among prices: |
  은평구 빌라 전세 시세
  특약 검토해줘: 계약 만료 시 보증금 반환은 3개월 뒤로 한다.
  은평구 빌라 전세 2억 위험해? => deals
