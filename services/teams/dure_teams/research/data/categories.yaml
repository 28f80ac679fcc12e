# Korean names of the commonest arXiv categories. Others are shown by their code.
astro-ph: 천체물리학
cond-mat: 응집물질물리학
cs.AI: 인공지능
cs.CC: 계산 복잡도
cs.CL: 자연어 처리
cs.CR: 암호와 보안
cs.CV: 컴퓨터 비전
cs.CY: 컴퓨터와 사회
cs.DB: 데이터베이스
cs.DC: 분산·병렬 컴퓨팅
cs.DS: 자료구조와 알고리즘
cs.HC: 인간-컴퓨터 상호작용
cs.IR: 정보 검색
cs.IT: 정보 이론
cs.LG: 머신러닝
cs.NE: 신경·진화 연산
cs.NI: 네트워크
cs.PL: 프로그래밍 언어
cs.RO: 로봇공학
cs.SD: 음향
cs.SE: 소프트웨어 공학
eess.AS: 음성·오디오 처리
eess.IV: 영상 처리
eess.SP: 신호 처리
gr-qc: 일반 상대론
hep-ph: 입자물리 현상론
hep-th: 입자물리 이론
math.OC: 최적화와 제어
math.PR: 확률론
math.ST: 통계 이론
quant-ph: 양자물리학
stat.ME: 통계 방법론
stat.ML: 통계적 머신러닝
