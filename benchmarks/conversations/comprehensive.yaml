# The format and the meaning of the labels are in benchmarks/reuse.py.
the same analysis in other words: |
  마포구 아파트 매수 종합 분석해줘
  마포 아파트 매수 종합적으로 검토해 주세요 => analysis
prices first: |
  송파구 아파트 시세
  송파구 아파트 종합 분석 부탁해 => deals
prices and a loan first: |
  성동구 아파트 매매가 알려줘
  주담대 5억 금리는?
  성동구 아파트 대출 5억 받아서 사려는데 종합 분석해줘 => deals loans
the parts afterwards: |
  노원구 아파트 대출 3억으로 사는 거 종합적으로 분석해줘
  노원구 아파트 전세 시세는? => deals
  주담대 3억 월 상환액은? => loans
another district keeps the law and the loans: |
  강동구 아파트 매수 종합 분석
  광진구는? => law loans
  강동구는? => analysis
a near amount makes a new analysis: |
  동작구 아파트 대출 4억 끼고 매수 종합 분석해 주세요
  대출 4억 4천이면? => deals law loans
a far amount: |
  양천구 아파트 구입, 대출 2억 예정인데 종합 분석 부탁드립니다
  대출 6억이면? => deals law
a refresh runs everything: |
  용산구 아파트 종합 분석
  최신으로 다시 분석해줘
  용산구 아파트 종합 분석 다시 보여줘 => analysis
renting and then its risk: |
  관악구 빌라 전세 2억 들어가려는데 종합적으로 봐줘
  관악구 빌라 전세 2억 위험도만 알려줘 => deals
buying and renting are two cases: |
  은평구 아파트 매수 종합 분석해줘
  은평구 아파트 전세 4억 계약 종합 분석해줘 => deals
another type: |
  영등포구 아파트 투자 종합 분석
  오피스텔은? => law loans
a narrower size: |
  서초구 아파트 매입 종합 검토해줘
  84㎡ 기준으로는? => law loans
a legal question within: |
  대항력 요건 알려줘
  구로구 아파트 시세랑 대출, 대항력 요건까지 종합 분석해줘 => law
three subjects without the word: |
  중랑구 아파트 시세랑 대출이랑 법적으로 주의할 점 다 알려줘
  중랑구 아파트 가격 추이는? => deals
another deposit: |
  강북구 아파트 전세 3억 종합 분석
  보증금 4억이면? => deals law loans
an income is added: |
  성북구 9억 아파트 매수 종합 분석해줘
  연봉 7천이면? => deals law loans
risk first: |
  금천구 오피스텔 전세 1억 7천 위험해?
  종합적으로 분석해줘 => deals
a detour through research: |
  도봉구 아파트 사도 될지 종합 분석해줘
  트랜스포머가 뭐야?
  도봉구 아파트 사도 될지 종합 분석해 줄래? => analysis
a neighbourhood after its district: |
  강남구 아파트 매수 종합 분석
  개포동은? => law loans
  개포동 아파트 시세 => deals
the place is asked for: |
  집 사려는데 종합 분석 해줘
  서대문구
  서대문구 아파트 거래량 알려줘 => deals
rates first: |
  주택담보대출 금리 알려줘
  동대문구 아파트 매수 종합 분석해줘 => loans
a longer term: |
  종로구 아파트 대출 3억 20년으로 매수 종합 분석
  30년이면? => deals law loans
