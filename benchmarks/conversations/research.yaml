# The format and the meaning of the labels are in benchmarks/reuse.py.
a term in other words: |
  Transformer가 뭐야?
  Transformer에 대해 설명해 주세요 => term
a term in two scripts: |
  어텐션이 뭐예요
  attention 뜻 알려줘 => term
upper and lower case: |
  BERT가 뭐야
  bert란? => term
an abbreviation: |
  RAG가 뭔가요?
  Retrieval-Augmented Generation 설명해줘 => term
a simpler wording is another result: |
  역전파 설명해줘
  더 쉽게 설명해줘
  역전파를 쉽게 설명해 줄래? => term
two terms and back: |
  CNN이 뭐야?
  RNN은?
  CNN 다시 설명해줘 => term
from a term to its papers: |
  Vision Transformer가 뭐야?
  관련 논문 찾아줘
  Vision Transformer 논문 검색해줘 => papers
a search in other words: |
  diffusion model 논문 찾아줘
  diffusion model 관련 논문 추천해 주세요 => papers
a year narrows: |
  GAN 논문 찾아줘
  2014년 것만
  GAN 논문 보여줘 => papers
another count: |
  언어 모델 논문 3편 찾아줘
  언어 모델 논문 5편 찾아줘
  언어 모델 논문 세 편 추천해줘 => papers
a search afresh: |
  강화학습 논문 검색
  새로 검색해줘
  강화 학습 논문 찾아줘 => papers
a summary from the list: |
  attention 논문 찾아줘
  첫 번째 논문 요약해줘
  두 번째 것도 요약해줘
  첫 번째 거 다시 요약해줘 => summary
a summary by title: |
  Attention Is All You Need 논문 요약해줘
  attention is all you need 요약 부탁해 => summary
a summary by id: |
  arXiv:2010.11929 요약해줘
  2010.11929 논문 요약해 주세요 => summary
  1706.03762 요약해줘
search and summarise at once: |
  LoRA 논문 찾아서 요약해줘
  LoRA 논문 찾아줘 => papers
statistics in other words: |
  연도별 논문 통계 보여줘
  연도별로 논문이 몇 편인지 알려줘 => stats
statistics of two topics: |
  Transformer 논문 몇 편이야?
  GAN은?
  Transformer 논문은 몇 편 있어? => stats
another grouping: |
  카테고리별 논문 통계
  연도별로는?
  분야별 논문 통계 알려줘 => stats
saving is never reused: |
  드롭아웃이 뭐야
  파일로 저장해줘
  드롭아웃 설명해줘 => term
a corrected topic: |
  BERT 논문 찾아줘
  BERT 말고 GPT
  BERT 논문 다시 찾아줘 => papers
housing in between: |
  ResNet 논문 찾아줘
  마포구 아파트 시세
  ResNet 논문 있어? => papers
  마포구 전세 시세 => deals
the topic comes when asked for: |
  논문 찾아줘
  object detection
  object detection 논문 검색해 줘 => papers
a topic in Korean and English: |
  객체 탐지 논문 찾아줘
  object detection 논문 찾아줘 => papers
an unknown term twice: |
  플럼버스 네트워크가 뭐야?
  플럼버스 네트워크 논문 찾아줘
a comparison of terms: |
  BERT랑 GPT 차이가 뭐야?
  BERT와 GPT의 차이점 설명해줘 => term
  GPT가 뭐야?
since a year in two ways: |
  2020년 이후 Transformer 논문 찾아줘
  Transformer 논문 2020년부터 나온 거 찾아줘 => papers
  2020년 이전은?
a narrower topic: |
  Transformer 논문 찾아줘
  Vision Transformer 논문 찾아줘
  트랜스포머 논문 찾아줘 => papers
a summary and its term: |
  BERT 논문 요약해줘
  BERT가 뭐야?
  BERT 논문 핵심만 요약해 줄래? => summary
spacing of a term: |
  배치 정규화가 뭔가요
  배치정규화 개념 알려줘 => term
an author: |
  Kaiming He 논문 찾아줘
  Kaiming He가 쓴 논문 보여줘 => papers
a bibliography between searches: |
  word2vec 논문 찾아줘
  bibtex로 저장해줘
  Word2Vec 논문 검색 => papers
a term by two Korean names: |
  과적합이 뭐야
  오버피팅이 뭐야? => term
the whole round: |
  파인튜닝이 뭐예요?
  관련 논문 찾아줘
  그 논문들 몇 편이야?
  fine-tuning 뜻이 뭐야 => term
the newest first is another list: |
  LLM 논문 찾아줘
  LLM 논문 최신순으로 찾아줘
  LLM 관련 논문 좀 찾아봐 줄래 => papers
