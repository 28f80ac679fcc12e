entities:
  region: {label: 지역, ask: "어느 지역이 궁금하신가요? 예를 들어 ‘마포구’처럼 말씀해 주세요.", closed: true, subject: true, resets: [dong, complex]}
  dong: {label: 동, closed: true, subject: true, resets: [complex]}
  complex: {label: 단지, closed: true, subject: true}
  property_type:
    type: choice
    label: 주택 유형
    closed: true
    values:
      아파트: [APT, 아파트값]
      연립다세대: [빌라, 연립, 다세대]
      오피스텔: []
      단독다가구: [단독주택, 다가구]
  price: {label: 매매가}
  deposit: {label: 보증금}
  mortgage: {label: 선순위 채권}

kinds:
  real_estate_search:
    team: search
    label: 실거래가 조회
    handler: dure_teams.search.deals.search:search
    inputs: [region, dong, complex, property_type]
    requires: [region]
    data: [deals]
    reuse: shared
  market_summary:
    team: analysis
    label: 시세 정리
    handler: dure_teams.analysis.market:summarise
    needs: [real_estate_search]
  risk_result:
    team: analysis
    label: 위험도 분석
    handler: dure_teams.analysis.risk:assess
    inputs: [price, deposit, mortgage]
    needs: [{kind: real_estate_search, unless: [price, deposit]}]

intents:
  market_inquiry:
    label: 시세 조회
    wants: [market_summary]
    defaults: {property_type: 아파트}
    query: "{region} {dong} {complex} {property_type} 시세"
  risk_analysis:
    label: 전세 위험도 분석
    wants: [risk_result]
    defaults: {property_type: 아파트}
    query: "{region} {dong} {complex} {property_type} {price} {deposit} {mortgage} 위험도"
