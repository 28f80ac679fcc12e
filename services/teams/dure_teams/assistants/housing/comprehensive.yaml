kinds:
  analysis_result:
    team: analysis
    label: 종합 분석
    handler: dure_teams.analysis.comprehensive:conclude
    needs:
      - {kind: real_estate_search, optional: true}
      - {kind: legal_search, optional: true}
      - {kind: loan_search, optional: true}
    reuse: session

intents:
  comprehensive:
    label: 종합 분석
    wants: [analysis_result]
    defaults: {property_type: 아파트}
    query: "{region} {dong} {complex} {property_type} 종합 분석"
