entities:
  topic: {type: topic, label: 주제, ask: "어떤 주제가 궁금하신가요?", free_text: true, subject: true, resets: [paper]}
  paper: {label: 논문, subject: true}

kinds:
  glossary: {team: research, label: 용어 설명, handler: "dure_teams.research.glossary:explain", inputs: [topic], requires: [topic], reuse: session}
  search_paper: {team: research, label: 논문 검색, handler: "dure_teams.research.search:search", inputs: [topic], requires: [topic], data: [papers], reuse: session}
  summarize: {team: research, label: 논문 요약, handler: "dure_teams.research.summary:summarize", inputs: [topic, paper], uses: [search_paper], data: [papers], reuse: session}
  paper_stats: {team: research, label: 논문 통계, handler: "dure_teams.research.stats:count", inputs: [topic], data: [papers], reuse: session}
  save_file: {team: research, label: 파일 저장, handler: "dure_teams.research.save:save", uses: [glossary, search_paper, summarize, paper_stats], verbatim: true}

intents:
  glossary: {label: 용어 설명, wants: [glossary], query: "{topic} 설명해줘"}
  search_paper: {label: 논문 검색, wants: [search_paper], query: "{topic} 논문 찾아줘"}
  summarize: {label: 논문 요약, wants: [summarize], query: "{paper} {topic} 논문 요약해줘"}
  paper_stats: {label: 논문 통계, wants: [paper_stats], query: "{topic} 논문 통계"}
  save_file: {label: 파일로 저장, wants: [save_file]}
