# The format and the meaning of the labels are in benchmarks/reuse.py.
a near and a far amount: |
  주택담보대출 3억 받으면 월 얼마야?
  3억 3천이면? => loans
  5억이면?
the edges of the band: |
  주담대 5억 이자 얼마예요
  6억이면? => loans
  4억이면? => loans
  6억 1천만원이면?
the band doesn't drift: |
  주담대 1억 월 상환액
  1억 1500만원이면 => loans
  1억 3천이면
the term changes: |
  4억 대출 30년 원리금균등 계산해줘
  20년으로 하면? => loans
  40년은? => loans
the method changes: |
  2억 5천 주택담보대출 상환액 알려주세요
  원금균등으로 하면요? => loans
  만기일시상환은? => loans
the rate changes: |
  3억을 연 4%로 30년 빌리면 매달 얼마 갚아?
  3.5%면? => loans
  금리 1%p 오르면? => loans
another type of loan: |
  전세대출 2억 금리 알려줘
  주택담보대출은?
  전세자금대출 2억은 이자가 얼마였지? => loans
no amount at all: |
  요즘 주담대 금리 어때?
  주택담보대출 금리 제일 낮은 은행 어디야 => loans
an amount comes later: |
  전세대출 상품 추천해줘
  1억 5천 빌릴 거야
  1억 6천이면? => loans
fixed and variable: |
  주담대 4억 고정금리 상품 알려줘
  변동금리는? => loans
one amount in three spellings: |
  대출 2억 5천만원 월 납입금
  대출 250,000,000원 월 납입금은? => loans
  2.5억 대출하면 한 달에 얼마 내? => loans
a refresh: |
  전세자금대출 1억 금리 비교
  최신 금리로 새로 검색해줘
  9천만원이면? => loans
back to an earlier amount: |
  주담대 2억 계산해줘
  7억이면?
  2억 1천이면? => loans
  6억 5천이면? => loans
an income is no loan amount: |
  연봉 6천인데 주담대 한도 얼마나 나와?
  연봉 8천이면? => loans
a price is no loan amount: |
  9억짜리 아파트 사면 대출 얼마까지 돼요?
  12억짜리면? => loans
  생애최초면? => loans
a grace period: |
  주택담보대출 3억 5천 30년 상환 계획
  거치 1년 두면? => loans
a corrected amount: |
  전세대출 3억 이자 계산해줘
  3억 말고 1억
  1억 말고 2억 8천 => loans
the rules in other words: |
  DSR이 뭐예요? 대출 한도랑 관계있나요
  주담대 LTV는 몇 퍼센트까지 돼? => loans
early repayment: |
  주담대 3억 상품 비교해줘
  중도상환수수료 없는 데는? => loans
a state programme: |
  디딤돌대출 조건 알려줘
  보금자리론은? => loans
a budget for each month: |
  월 150만원씩 갚을 수 있으면 주담대 얼마까지 빌릴 수 있어?
  월 200만원이면? => loans
refinancing: |
  지금 5.2% 주담대 3억 있는데 갈아타면 얼마나 아껴?
  주담대 3억 최저 금리 상품 알려줘 => loans
prices in between: |
  주택담보대출 6억 월 상환금 얼마
  강동구 아파트 시세 알려줘
  주담대 5억 5천이면 월 얼마야 => loans
  강동구 전세 시세는? => deals
a tenth of the amount: |
  전세대출 5천만원 이자
  전세대출 5억 이자
  전세대출 오천만 원 이자는? => loans
the region changes only the limits: |
  강남구 15억 아파트 주담대 4억 가능해?
  노원구면? => loans
total interest: |
  1억 8천 대출 25년이면 총 이자가 얼마야
  15년이면 총 이자는? => loans
just outside the band below: |
  주담대 10억 이자 계산
  7억 9천이면?
  8억 5천이면? => loans
the same amount for two types: |
  주담대 1억 2천 금리
  전세대출 1억 2천 금리
  담보대출 1억 2천 월 상환액 => loans
thanks in between: |
  전세 대출 8천 받으면 한 달 이자 얼마예요?
  감사합니다
  전세 대출 8500만원이면 이자 얼마예요? => loans
existing debts: |
  연소득 7천, 주담대 4억 받을 수 있을까요?
  기존 대출이 5천 있으면? => loans
a negated rate type: |
  주담대 2억 변동금리 추천
  변동 말고 고정으로 => loans
months for years: |
  대출 3억 360개월 4.2% 월 상환액
  대출 3억 30년 4.2% 원금균등 첫 달 상환액 => loans
a young tenant: |
  청년 버팀목 전세대출 조건이 어떻게 돼요
  전세대출 금리는 보통 얼마예요? => loans
