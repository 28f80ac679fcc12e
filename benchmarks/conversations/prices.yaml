# The format and the meaning of the labels are in benchmarks/reuse.py.
a place by its short and its full name: |
  마포 아파트 얼마나 해?
  서울특별시 마포구 아파트 매매가 알려주세요 => deals
every type of deal in turn: |
  송파구 아파트 매매 시세 궁금해요
  전세는요? => deals
  월세도 알려줘 => deals
there and back: |
  노원구 집값 어때
  도봉구는?
  강북구는?
  다시 노원구 보여줘 => deals
from a district down to a neighbourhood and up again: |
  강남구 아파트 시세
  대치동은?
  역삼동은 어때요
  강남구 전체 아파트 시세 다시 알려줘 => deals
a narrower size: |
  성동구 아파트값 좀 알려줄래
  84제곱미터만 보면?
  59㎡는?
  성동구 전용 84㎡ 아파트 전세 시세 => deals
a villa by three names: |
  은평구 빌라 시세 알려줘
  은평구 다세대주택은 얼마야? => deals
  은평 연립 전세가 => deals
one place and three types: |
  영등포구 오피스텔 월세 얼마예요
  아파트는?
  빌라는?
  오피스텔 전세는? => deals
a refresh in the middle: |
  용산구 아파트 실거래가
  최신으로 다시 조회해줘
  전세는 얼마야? => deals
views of one search: |
  서초구 아파트 가격 추이 보여줘
  거래량은? => deals
  제일 비싼 단지는 어디야 => deals
  저렴한 데는? => deals
a correction: |
  강서구 말고 양천구 아파트 시세
  양천 아파트 전세 얼마 => deals
  아니 양천 말고 구로
a period narrows: |
  광진구 아파트 매매 시세
  최근 3개월만
  최근 6개월은?
  광진구 최근 3개월 아파트 전세 시세 => deals
a greeting between two questions: |
  동작구 아파트 전세 얼마 정도 해요?
  고마워요
  동작구 아파트 매매는요? => deals
something irrelevant between two questions: |
  관악구 오피스텔 시세
  오늘 저녁 뭐 먹지
  관악구 오피스텔 월세 시세 알려줘 => deals
the place comes as an answer: |
  아파트 시세 알려줘
  강동구요
  강동구 아파트 전셋값은? => deals
no spaces: |
  중랑구 아파트 시세 알려줘
  중랑구아파트시세 => deals
a comparison is another search: |
  마포구 아파트 시세
  용산구랑 비교해줘
  전세로는? => deals
a comparison in other words: |
  송파구와 강동구 아파트 가격 비교해 주세요
  송파랑 강동 아파트 중에 어디가 더 비싸? => deals
the default type said aloud: |
  서대문구 시세
  서대문구 APT 시세는요 => deals
a neighbourhood with and without its district: |
  잠실동 아파트 얼마야
  송파구 잠실동 아파트 전세 시세 => deals
  잠실 아파트 월세는 => deals
two neighbourhoods of one district: |
  반포동 아파트 매매가
  방배동은?
  반포는 전세 얼마야? => deals
the national size by its nickname: |
  마포구 국평 아파트 얼마예요
  마포구 84㎡ 아파트 시세 => deals
sizes in pyeong: |
  노원구 20평대 아파트 전세
  30평대는?
  매매는? => deals
  20평대는? => deals
a place without data twice: |
  제주시 아파트 시세
  제주시 아파트 전세는?
  그럼 금천구는?
a long and polite question: |
  안녕하세요, 내년 봄에 이사를 생각 중인데 성북구 아파트 매매 가격대가 어느 정도인지 여쭤봐도 될까요?
  성북 전세는 => deals
a search afresh by name: |
  동대문구 오피스텔 전세 시세
  새로 검색해줘
  동대문구 오피스텔 매매 시세 => deals
a tour of five districts: |
  종로구 아파트 시세
  용산은?
  성동은?
  광진은?
  용산 다시 => deals
  종로는? => deals
an ambiguous district: |
  서울 중구 아파트 시세 알려줘
  서울시 중구 아파트 월세 시세는? => deals
from a list into one complex: |
  강남구에서 제일 비싼 아파트 단지 알려줘
  두 번째 거 시세는?
  전세는? => deals
whether prices rose: |
  강동구 집값 올랐어?
  강동구 아파트 최근 거래 보여줘 => deals
a negated type: |
  구로구 아파트 전세 시세
  아파트 말고 오피스텔
  오피스텔 말고 아파트로 다시 => deals
the same message three times: |
  금천구 빌라 전세 시세
  금천구 빌라 전세 시세 => deals
  금천구 빌라 전세 시세!! => deals
a wide place after a narrow one: |
  공덕동 아파트 시세
  마포구 아파트 시세는?
  서울 아파트 시세는?
three districts as one name: |
  강남3구 아파트 시세
  강남 3구 전세 시세는 어때 => deals
  강남구만 보면?
small and large homes: |
  송파구 소형 아파트 시세
  대형은?
  송파구 소형 아파트 월세 => deals
a price per pyeong: |
  양천구 아파트 평당 얼마야
  양천구 아파트 평균 매매가는? => deals
a year and its half: |
  서초구 올해 아파트 매매 시세
  올해 상반기는?
  서초구 올해 아파트 전세 시세 => deals
a legal question in between: |
  강북구 아파트 전세 시세 알려주세요
  확정일자는 어디서 받아요?
  강북구 아파트 월세 시세도요 => deals
  확정일자 어디서 받나요 => law
chat spelling: |
  도봉구 아파트 요즘 얼마함?ㅋㅋ
  ㅇㅇ 전세는 => deals
a change of type and place at once: |
  관악구 빌라 월세 시세
  동작구 오피스텔은?
  관악구는?
  빌라는? => deals
the word order turned round: |
  오피스텔 매매가 강서구 쪽 어떻게 돼요? 서울이요
  서울 강서구 오피스텔 시세 => deals
