entities:
  message: {type: message, carry: false}
  attachments: {type: attachments, label: 첨부 파일, subject: true}

kinds:
  review_result: {team: document, label: 계약서 검토, handler: "dure_teams.document.review:review", inputs: [message, attachments], reuse: session}
  contract: {team: document, label: 계약서 작성, handler: "dure_teams.document.draft:draft", inputs: [message], verbatim: true}

intents:
  contract_review: {label: 계약서 검토, wants: [review_result]}
  contract_creation: {label: 계약서 작성, wants: [contract]}
