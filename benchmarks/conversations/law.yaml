# The format and the meaning of the labels are in benchmarks/reuse.py.
polite and plain: |
  계약갱신요구권은 몇 번 쓸 수 있나요?
  계약갱신요구권 몇 번 쓸 수 있어? => law
the popular name of a right: |
  계약갱신청구권이 뭐예요
  계약갱신요구권에 대해 알려줘 => law
another percentage: |
  집주인이 보증금을 5% 올려달라는데 되나요
  집주인이 보증금을 10% 올려달라는데 되나요
  임대인이 보증금 5퍼센트 인상해 달라는데 가능한가요? => law
a negation: |
  전입신고 하면 대항력 생기나요?
  전입신고 안 하면 대항력 생기나요?
  전입신고를 하지 않으면 대항력이 생기나요? => law
an article by two names: |
  주택임대차보호법 제7조 알려줘
  주임법 7조 보여줘 => law
  주임법 8조는?
homes and shops: |
  월세 인상 한도가 어떻게 되나요
  그럼 상가는?
  월세 인상 한도 알려줘 => law
who pays for repairs: |
  보일러 고장 나면 수리비는 누가 내나요?
  보일러가 고장 났는데 수리비 누가 내요? => law
a deposit that isn't returned: |
  집주인이 보증금을 안 돌려줘요
  임대인이 보증금을 돌려주지 않아요 => law
  임차권등기명령은 어떻게 신청해요?
spacing of a term: |
  묵시적 갱신이 뭔가요
  묵시적갱신 뜻 => law
two topics and back: |
  우선변제권 요건 알려줘
  최우선변제는 뭐야?
  우선변제권의 요건이 뭐였죠? => law
a refresh: |
  확정일자 효력이 뭐야
  최신으로 다시 찾아줘
  확정일자의 효력을 설명해 주세요 => law
months of arrears: |
  월세 2개월 연체하면 계약 해지되나요
  월세 3개월 연체하면 계약 해지되나요
  월세를 두 달 연체하면 계약이 해지되나요? => law
a paragraph is narrower: |
  민법 제623조
  민법 626조
  민법 제626조 제2항
  민법 623조 내용 알려줘 => law
the broker's fee: |
  중개수수료는 누가 내나요
  복비는 누가 내요? => law
key money: |
  상가 권리금 회수 방해하면 어떻게 되나요?
  상가 권리금 회수를 방해하면 어떻게 돼? => law
  권리금 소멸시효는?
the word order: |
  집주인이 실거주한다고 갱신을 거절할 수 있나요?
  실거주한다고 집주인이 갱신 거절 가능해요? => law
earnest money: |
  계약금 돌려받을 수 있나요?
  가계약금은 돌려받을 수 있나요?
  계약금을 돌려받을 수 있을까요 => law
a new owner: |
  집주인이 바뀌면 임대차 계약은 어떻게 되나요
  임대인이 바뀌면 임대차 계약 어떻게 돼요? => law
restoring the home: |
  원상복구 의무 범위가 어디까지예요?
  원상회복 의무 범위 알려줘 => law
subletting with and without consent: |
  집주인 동의 받고 전대해도 되나요
  집주인 동의 없이 전대해도 되나요
  임대인 동의 없이 전대할 수 있어? => law
a greeting around the question: |
  임차권등기명령 신청 방법
  안녕하세요. 임차권등기명령 신청 방법 좀 알려주세요. 감사합니다 => law
another amount: |
  보증금 5천만원이면 소액임차인인가요?
  보증금 2억이면 소액임차인인가요?
  보증금이 5000만 원이면 소액임차인이에요? => law
the three acts: |
  임대차 3법이 뭐야
  임대차3법 설명해줘 => law
one number in two acts: |
  주택임대차보호법 제10조
  상가건물 임대차보호법 제10조
  상임법 10조 => law
an auction: |
  집이 경매로 넘어가면 보증금은 어떻게 되나요?
  그럼 확정일자가 없으면?
  집이 경매에 넘어가면 보증금 어떻게 돼요 => law
leaving early: |
  계약 기간 중에 중도 해지할 수 있나요
  계약기간 중 중도해지 가능한가요? => law
a lease of one year: |
  1년 계약했는데 2년 살 수 있나요?
  2년 계약했는데 4년 살 수 있나요?
a question that has no answer here: |
  형법 제347조 알려줘
  형법 347조
the conversion rate: |
  전월세 전환율 상한이 얼마예요?
  전월세전환율 상한 얼마야 => law
reporting a lease: |
  전월세 신고는 언제까지 해야 하나요
  전월세 신고 언제까지 해야 돼? => law
  전월세 신고 안 하면 과태료 있어?
a follow-up asked twice: |
  묵시적 갱신 후에 해지 통보하면 언제 효력이 생겨요?
  상가는요?
  상가 묵시적 갱신 후 해지 통보하면 언제 효력이 생기나요? => law
a tenant by two names: |
  세입자가 사망하면 임차권은 누가 승계하나요
  임차인이 사망하면 임차권 누가 승계해요? => law
a leak and mould are two things: |
  누수가 생기면 집주인이 고쳐줘야 하나요?
  곰팡이가 생기면 집주인이 고쳐줘야 하나요?
  누수 생기면 집주인이 고쳐줘야 돼? => law
a price question in between: |
  대항력 요건이 뭔가요?
  성북구 빌라 전세 시세
  아까 대항력 요건 다시 알려줘 => law
the landlord's taxes: |
  집주인 세금 체납 확인할 수 있나요
  임대인의 세금 체납을 확인할 수 있는지 궁금합니다 => law
