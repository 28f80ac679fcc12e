# The format and the meaning of the labels are in benchmarks/reuse.py.
risk after prices: |
  관악구 아파트 전세 시세
  위험도는 어때? => deals
prices after risk: |
  은평구 빌라 전세 2억인데 위험할까요
  거기 매매 시세는 얼마예요? => deals
the deposit moves: |
  마포구 아파트 전세 7억 안전한가요?
  9억이면? => deals
  12억이면요? => deals
a mortgage turns up: |
  구로구 아파트 보증금 4억 전세 괜찮을까
  근저당이 2억 잡혀 있대 => deals
own figures need no search: |
  매매가 5억에 전세 4억 5천이면 위험해?
  전세 3억이면?
  노원구 아파트 시세는?
another district with the same deposit: |
  금천구 빌라 전세 1억 8천 깡통전세 아닐까요?
  구로구는?
  금천구는 다시 어때? => deals
the type changes the search: |
  영등포구 오피스텔 전세 2억 5천 위험도 분석해줘
  아파트라면?
  영등포구 오피스텔 매매 시세 알려줘 => deals
the jeonse ratio: |
  중랑구 아파트 전세가율 어때?
  중랑구 아파트 깡통전세 위험 있어? => deals
a size narrows the risk: |
  성북구 아파트 전세 5억 위험한지 봐줘
  59㎡ 기준으로는?
  6억이면? => deals
the place is asked for: |
  전세 3억인데 위험한가요?
  도봉구예요
  도봉구 아파트 매매 시세도 알려줘 => deals
fresh data for a risk: |
  강동구 아파트 시세 알려줘
  최신 데이터로 전세 위험도 분석해줘
  보증금 6억이면? => deals
risk after a detour: |
  동대문구 아파트 얼마야
  전세대출 금리 알려줘
  동대문구 아파트 전세 4억 위험해? => deals
a neighbourhood is narrower: |
  송파구 아파트 전세 위험도
  가락동은?
  가락동 아파트 시세 => deals
an amount in words: |
  서대문구 빌라 전세 이억 오천 안전할까요
  서대문구 다세대 보증금 250,000,000원이면 위험한가요 => deals
two requests in one message: |
  광진구 아파트 시세 알려주고 전세 위험도도 분석해줘
  보증금 8억이면 위험해? => deals
the user learns the price: |
  강북구 빌라 전세 1억 5천 위험도
  매매가는 2억이래요
  강북구 빌라 시세 보여줘 => deals
fear of fraud: |
  관악구 오피스텔 전세 들어가려는데 전세사기 위험 없을까요
  관악구 오피스텔 전세 시세가 보통 얼마죠? => deals
risk in the earlier of two places: |
  용산구 아파트 시세
  성동구 아파트 시세
  용산구 전세 10억은 위험해? => deals
  성동구는? => deals
no mortgage after all: |
  양천구 아파트 전세 6억에 근저당 3억이면 위험한가
  근저당 없으면? => deals
a corrected deposit: |
  동작구 아파트 전세 5억 위험도 알려줘
  5억 아니고 7억이야 => deals
the wider place after the narrow one: |
  상암동 아파트 전세 6억 위험해?
  마포구 아파트 전세 위험도는?
from risk to law and back: |
  노원구 아파트 전세 4억 떼일 위험 있나요
  대항력은 언제 생겨요?
  노원구 아파트 전세 3억이면 위험도는요? => deals
prices of a period and then the risk of all: |
  종로구 최근 3개월 아파트 시세
  전세 위험도는? => deals
a ratio of the user's own: |
  전세가율 85%면 위험한 거야?
  70%면?
a villa by another name for the risk: |
  중랑구 연립주택 매매가 알려줘
  중랑구 빌라 전세 2억 들어가도 안전해? => deals
  중랑구 오피스텔 전세 2억은 안전해?
