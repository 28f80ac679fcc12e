entities:
  loan_type: {label: 대출 종류, closed: true}
  amount: {label: 대출 금액}

kinds:
  loan_search:
    team: search
    label: 대출 상품 조회
    handler: dure_teams.search.loans.search:search
    inputs: [loan_type, amount]
    loose: {amount: 0.2}
    data: [loans]
    reuse: shared
    max_age: loan
  loan_plan:
    team: analysis
    label: 상환액 계산
    handler: dure_teams.analysis.loan:plan
    inputs: [loan_type, amount]
    needs: [loan_search]

intents:
  loan_consult: {label: 대출 상담, wants: [loan_plan], query: "{loan_type} {amount} 상담"}
