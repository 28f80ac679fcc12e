# Well-known papers, by arXiv id. The id also tells the year and month. `about` is the project's own description,
# which a summary puts between `background` and `outcome` until the abstract is loaded.
# `names` are what people call the paper: a search for just that name lists it first. `topics` help to find it.
"1301.3781":
  {title: Efficient Estimation of Word Representations in Vector Space, category: cs.CL, names: [Word2Vec], topics: word embedding natural language processing,
   authors: [Tomas Mikolov, Kai Chen, Greg Corrado, Jeffrey Dean],
   background: "기존의 신경망 언어 모델은 계산이 무거워 큰 말뭉치에 쓰기 어려웠습니다.",
   about: "주변 단어를 맞히는 간단한 모델(CBOW, Skip-gram)로 대규모 말뭉치에서 단어 벡터를 빠르게 학습하는 방법을 제안합니다.",
   outcome: "이렇게 얻은 벡터는 '왕 − 남자 + 여자 ≈ 여왕'처럼 뜻과 문법의 관계를 덧셈과 뺄셈으로 드러냅니다."}
"1312.5602":
  {title: Playing Atari with Deep Reinforcement Learning, category: cs.LG, names: [DQN], topics: Q-learning game,
   authors: [Volodymyr Mnih, Koray Kavukcuoglu, David Silver, Alex Graves, Ioannis Antonoglou, Daan Wierstra, Martin Riedmiller],
   background: "그전의 강화 학습은 사람이 설계한 특징에 크게 기대고 있었습니다.",
   about: "게임 화면의 픽셀만 보고 행동의 가치를 추정하는 신경망을 Q-러닝으로 학습해 여러 아타리 게임을 플레이합니다.",
   outcome: "지난 경험을 저장했다가 무작위로 꺼내 학습을 안정시켰고, 같은 구조로 일부 게임에서는 사람 전문가를 앞섰습니다."}
"1312.6114":
  {title: Auto-Encoding Variational Bayes, category: stat.ML, names: [VAE], topics: variational autoencoder generative model latent space unsupervised learning,
   authors: [Diederik P. Kingma, Max Welling],
   background: "연속 잠재 변수를 가진 모델은 사후 분포를 직접 계산할 수 없어 큰 데이터로 학습하기 어려웠습니다.",
   about: "재매개변수화 기법으로 변분 하한을 경사 하강법으로 최적화할 수 있게 해 변분 오토인코더의 토대를 놓았습니다.",
   outcome: "사후 분포를 근사하는 인코더를 생성 모델과 함께 학습하므로, 표본마다 비싼 추론을 되풀이할 필요가 없습니다."}
"1406.2661":
  {title: Generative Adversarial Networks, category: stat.ML, names: [GAN], topics: generative model image generation deep learning,
   authors: [Ian J. Goodfellow, Jean Pouget-Abadie, Mehdi Mirza, Bing Xu, David Warde-Farley, Sherjil Ozair, Aaron Courville, Yoshua Bengio],
   background: "깊은 생성 모델은 다루기 어려운 확률 계산 때문에 학습이 힘들었습니다.",
   about: "가짜를 만드는 생성자와 진위를 가리는 판별자를 경쟁시켜 데이터의 분포를 학습하는 틀을 제안합니다.",
   outcome: "역전파만으로 학습할 수 있으며, 이상적인 조건에서는 생성자가 실제 분포를 그대로 재현한다는 것을 증명했습니다."}
"1406.1078":
  {title: Learning Phrase Representations using RNN Encoder-Decoder for Statistical Machine Translation, category: cs.CL, names: [GRU], topics: recurrent neural network,
   authors: [Kyunghyun Cho, Bart van Merrienboer, Caglar Gulcehre, Dzmitry Bahdanau, Fethi Bougares, Holger Schwenk, Yoshua Bengio],
   background: "길이가 제각각인 구절 사이의 번역 확률을 신경망으로 구하려는 연구입니다.",
   about: "두 순환 신경망으로 구절을 부호화하고 복원하는 인코더-디코더와, 뒤에 GRU로 불리는 게이트 구조를 제안합니다.",
   outcome: "이 모델의 점수를 통계 기반 번역기에 더하자 번역 품질이 올랐고, 구절의 뜻과 문법이 담긴 표현도 얻었습니다."}
"1409.0473":
  {title: Neural Machine Translation by Jointly Learning to Align and Translate, category: cs.CL, names: [Attention], topics: attention mechanism natural language processing,
   authors: [Dzmitry Bahdanau, Kyunghyun Cho, Yoshua Bengio],
   background: "문장 전체를 고정된 길이의 벡터 하나에 담는 방식은 문장이 길어지면 성능이 떨어졌습니다.",
   about: "번역할 단어마다 원문에서 관련 있는 부분을 찾아 참고하는 어텐션을 도입해 긴 문장의 번역 품질을 높였습니다.",
   outcome: "영어-프랑스어 번역에서 당시의 구 기반 시스템에 견줄 성능을 냈고, 모델이 찾은 단어의 대응도 직관과 잘 맞았습니다."}
"1409.1556":
  {title: Very Deep Convolutional Networks for Large-Scale Image Recognition, category: cs.CV, names: [VGG], topics: CNN image classification computer vision supervised learning,
   authors: [Karen Simonyan, Andrew Zisserman],
   background: "합성곱 신경망의 깊이가 정확도에 미치는 영향을 살핀 연구입니다.",
   about: "작은 3×3 합성곱만으로 층을 깊게 쌓으면 이미지 인식 정확도가 크게 오른다는 것을 보였습니다.",
   outcome: "16~19층 모델로 2014년 ImageNet 대회의 위치 추정에서 1위, 분류에서 2위를 했고 다른 데이터셋에도 잘 통했습니다."}
"1409.3215":
  {title: Sequence to Sequence Learning with Neural Networks, category: cs.CL, names: [Seq2Seq], topics: LSTM RNN machine translation encoder decoder,
   authors: [Ilya Sutskever, Oriol Vinyals, Quoc V. Le],
   background: "일반적인 신경망은 입력과 출력의 길이가 정해져 있어 문장을 문장으로 바꾸지 못했습니다.",
   about: "LSTM으로 입력 문장을 벡터 하나에 담고 다른 LSTM으로 출력 문장을 만드는 종단 간 번역 방법을 제시합니다.",
   outcome: "영어-프랑스어 번역에서 구 기반 시스템을 앞섰으며, 입력 단어의 순서를 뒤집으면 학습이 훨씬 쉬워진다는 것도 발견했습니다."}
"1412.6572":
  {title: Explaining and Harnessing Adversarial Examples, category: stat.ML, names: [FGSM, Adversarial Example], topics: adversarial attack robustness security,
   authors: [Ian J. Goodfellow, Jonathon Shlens, Christian Szegedy],
   background: "입력을 눈에 띄지 않게 바꾸기만 해도 신경망은 자신 있게 오답을 냅니다.",
   about: "신경망이 미세한 교란에 속는 까닭을 선형성으로 설명하고, 적대적 예제를 빠르게 만들어 학습에 쓰는 방법을 제안합니다.",
   outcome: "기울기의 부호 방향으로 한 번 움직이는 이 방법(FGSM)으로 적대적 학습을 하면 모델이 더 강건해집니다."}
"1412.6980":
  {title: "Adam: A Method for Stochastic Optimization", category: cs.LG, names: [Adam], topics: optimizer gradient descent learning rate,
   authors: [Diederik P. Kingma, Jimmy Ba],
   background: "잡음이 많거나 희소한 기울기에서도 잘 동작하는 최적화 방법을 찾는 연구입니다.",
   about: "기울기와 그 제곱의 이동 평균으로 파라미터마다 보폭을 조절하는 최적화 알고리즘을 제안합니다.",
   outcome: "구현이 간단하고 메모리를 적게 쓰며, 하이퍼파라미터를 거의 손보지 않아도 여러 모델에서 잘 수렴합니다."}
"1207.0580":
  {title: Improving neural networks by preventing co-adaptation of feature detectors, category: cs.NE, names: [Dropout], topics: overfitting regularization deep learning,
   authors: [Geoffrey E. Hinton, Nitish Srivastava, Alex Krizhevsky, Ilya Sutskever, Ruslan R. Salakhutdinov],
   background: "큰 신경망을 적은 데이터로 학습하면 뉴런들이 서로에게 기대어 훈련 데이터에만 맞춰집니다.",
   about: "학습할 때마다 뉴런의 일부를 무작위로 빼는 드롭아웃으로 과적합을 크게 줄일 수 있음을 보였습니다.",
   outcome: "뉴런마다 혼자서도 쓸모 있는 특징을 배우게 되어, 음성 인식과 물체 인식의 여러 벤치마크에서 기록을 새로 썼습니다."}
"1502.03167":
  {title: "Batch Normalization: Accelerating Deep Network Training by Reducing Internal Covariate Shift", category: cs.LG, names: [Batch Normalization], topics: deep learning,
   authors: [Sergey Ioffe, Christian Szegedy],
   background: "학습 중에 층마다 입력의 분포가 계속 바뀌어 깊은 신경망의 학습이 느리다는 문제에서 출발합니다.",
   about: "층의 입력을 미니배치 단위로 정규화해 더 큰 학습률로 빠르고 안정적으로 학습하게 합니다.",
   outcome: "이미지 분류에서 훨씬 적은 학습 단계로 같은 정확도에 이르렀고, 과적합을 줄이는 효과도 있었습니다."}
"1503.02531":
  {title: Distilling the Knowledge in a Neural Network, category: stat.ML, names: [Knowledge Distillation], topics: model compression ensemble,
   authors: [Geoffrey Hinton, Oriol Vinyals, Jeff Dean],
   background: "앙상블은 정확하지만 서비스에 쓰기에는 너무 무겁습니다.",
   about: "큰 모델이나 앙상블이 내놓는 확률 분포를 작은 모델이 따라 배우게 해 성능을 옮기는 지식 증류를 제안합니다.",
   outcome: "소프트맥스의 온도를 높여 오답 사이의 유사성까지 전달하며, 손글씨 인식과 음성 인식에서 효과를 확인했습니다."}
"1505.04597":
  {title: "U-Net: Convolutional Networks for Biomedical Image Segmentation", category: cs.CV, names: [U-Net], topics: CNN medical computer vision data augmentation,
   authors: [Olaf Ronneberger, Philipp Fischer, Thomas Brox],
   background: "의료 영상은 정답을 표시한 학습 데이터를 구하기 어렵습니다.",
   about: "축소 경로와 확장 경로를 건너뛰기 연결로 이은 U자형 구조로, 적은 의료 영상만으로도 정밀하게 영역을 분할합니다.",
   outcome: "탄성 변형 같은 데이터 증강을 적극적으로 써서, 현미경 영상의 신경 구조 분할과 세포 추적 대회에서 앞선 성적을 냈습니다."}
"1506.01497":
  {title: "Faster R-CNN: Towards Real-Time Object Detection with Region Proposal Networks", category: cs.CV, names: [Faster R-CNN], topics: computer vision,
   authors: [Shaoqing Ren, Kaiming He, Ross Girshick, Jian Sun],
   background: "당시의 검출기에서는 물체가 있을 만한 영역을 고르는 단계가 속도의 병목이었습니다.",
   about: "물체 후보 영역을 제안하는 신경망이 검출기와 특징을 공유하게 해 객체 탐지를 실시간에 가깝게 만들었습니다.",
   outcome: "여러 크기와 비율의 기준 상자(앵커)를 도입했고, PASCAL VOC와 COCO에서 당시 최고의 정확도를 얻었습니다."}
"1506.02640":
  {title: "You Only Look Once: Unified, Real-Time Object Detection", category: cs.CV, names: [YOLO], topics: computer vision,
   authors: [Joseph Redmon, Santosh Divvala, Ross Girshick, Ali Farhadi],
   background: "기존의 검출기는 여러 영역에 분류기를 되풀이해 적용하느라 느렸습니다.",
   about: "객체 탐지를 회귀 문제로 보고, 신경망을 한 번만 통과시켜 물체의 위치와 종류를 실시간으로 예측합니다.",
   outcome: "위치 오차는 다소 크지만 배경을 물체로 착각하는 일이 적고, 그림처럼 낯선 영역에도 잘 일반화합니다."}
"1508.07909":
  {title: Neural Machine Translation of Rare Words with Subword Units, category: cs.CL, names: [BPE], topics: tokenization byte pair encoding natural language processing,
   authors: [Rico Sennrich, Barry Haddow, Alexandra Birch],
   background: "신경망 번역은 어휘의 크기가 정해져 있어 이름이나 합성어를 다루기 어려웠습니다.",
   about: "단어를 바이트 쌍 부호화(BPE)로 잘게 나누어, 드문 단어와 처음 보는 단어도 번역할 수 있게 합니다.",
   outcome: "사전에 기대는 방식보다 영어-독일어와 영어-러시아어 번역 품질이 높았고, 이후 언어 모델 토큰화의 바탕이 되었습니다."}
"1512.03385":
  {title: Deep Residual Learning for Image Recognition, category: cs.CV, names: [ResNet, Residual Connection], topics: CNN image classification computer vision deep learning supervised learning,
   authors: [Kaiming He, Xiangyu Zhang, Shaoqing Ren, Jian Sun],
   background: "신경망을 무작정 깊게 쌓으면 훈련 오차마저 커지는 문제가 있었습니다.",
   about: "입력을 출력에 그대로 더하는 잔차 연결로 100층이 넘는 신경망도 잘 학습된다는 것을 보였습니다.",
   outcome: "152층 모델을 앞세워 2015년 ImageNet 분류 대회에서 우승했고, 객체 탐지 성능도 크게 높였습니다."}
"1602.04938":
  {title: "\"Why Should I Trust You?\": Explaining the Predictions of Any Classifier", category: cs.LG, names: [LIME], topics: explainable AI interpretability machine learning,
   authors: [Marco Tulio Ribeiro, Sameer Singh, Carlos Guestrin],
   background: "판단의 이유를 모르면 정확도가 높은 모델도 믿고 쓰기 어렵습니다.",
   about: "예측 하나의 주변을 해석하기 쉬운 모델로 근사해, 어떤 분류기든 그 판단 근거를 설명합니다.",
   outcome: "사용자 실험에서 이 설명은 더 나은 모델을 고르고, 엉뚱한 단서에 기대는 모델을 가려내는 데 도움이 되었습니다."}
"1602.05629":
  {title: Communication-Efficient Learning of Deep Networks from Decentralized Data, category: cs.LG, names: [Federated Learning, FedAvg], topics: privacy distributed,
   authors: [H. Brendan McMahan, Eider Moore, Daniel Ramage, Seth Hampson, Blaise Agüera y Arcas],
   background: "휴대 기기의 데이터는 학습에 유용하지만 민감하고 양이 많아 서버로 모으기 어렵습니다.",
   about: "데이터는 각 기기에 둔 채 기기에서 학습한 모델만 평균 내는 연합 학습을 제안합니다.",
   outcome: "기기마다 데이터의 양과 분포가 달라도 잘 동작했고, 동기식 경사 하강법보다 통신 횟수가 크게 줄었습니다."}
"1603.02754":
  {title: "XGBoost: A Scalable Tree Boosting System", category: cs.LG, names: [XGBoost], topics: gradient boosting decision tree ensemble machine learning supervised learning,
   authors: [Tianqi Chen, Carlos Guestrin],
   background: "트리 부스팅은 성능이 좋지만 데이터가 커지면 학습이 느려집니다.",
   about: "희소 데이터 처리와 근사 분할 탐색으로 그래디언트 부스팅을 대규모 데이터에서도 빠르게 돌리는 시스템입니다.",
   outcome: "캐시 접근과 압축, 분산 처리까지 최적화해, 기존 시스템보다 적은 자원으로 수십억 개의 표본을 다룹니다."}
"1607.06450":
  {title: Layer Normalization, category: stat.ML, names: [Layer Normalization], topics: deep learning,
   authors: [Jimmy Lei Ba, Jamie Ryan Kiros, Geoffrey E. Hinton],
   background: "배치 정규화는 효과가 배치 크기에 좌우되고 순환 신경망에는 적용하기 까다롭습니다.",
   about: "배치가 아니라 샘플 하나 안에서 정규화해, 배치 크기와 상관없이 순환 신경망에도 쓸 수 있게 합니다.",
   outcome: "학습할 때와 추론할 때의 계산이 같으며, 순환 신경망의 은닉 상태를 안정시키고 학습 시간을 줄였습니다."}
"1609.02907":
  {title: Semi-Supervised Classification with Graph Convolutional Networks, category: cs.LG, names: [GCN], topics: graph neural network,
   authors: [Thomas N. Kipf, Max Welling],
   background: "인용 관계처럼 그래프로 이어진 데이터에서는 연결 구조도 중요한 단서입니다.",
   about: "이웃 노드의 특징을 모으는 간단한 그래프 합성곱으로, 일부 노드에만 정답이 있는 그래프를 분류합니다.",
   outcome: "스펙트럼 그래프 합성곱을 1차로 근사해 계산량이 간선 수에 비례하며, 인용망 분류에서 기존 방법을 앞섰습니다."}
"1609.03499":
  {title: "WaveNet: A Generative Model for Raw Audio", category: cs.SD, names: [WaveNet], topics: speech synthesis autoregressive,
   authors: [Aaron van den Oord, Sander Dieleman, Heiga Zen, others],
   background: "음성 파형은 1초에 표본이 만 개가 넘어 직접 생성하기 어려웠습니다.",
   about: "팽창 합성곱으로 음성 파형을 한 샘플씩 생성해 훨씬 자연스러운 음성 합성을 이뤘습니다.",
   outcome: "영어와 중국어 청취 평가에서 기존 합성 방식을 앞섰고, 모델 하나로 여러 화자의 목소리를 낼 수 있습니다."}
"1701.06538":
  {title: "Outrageously Large Neural Networks: The Sparsely-Gated Mixture-of-Experts Layer", category: cs.LG, names: [Mixture of Experts], topics: language model,
   authors: [Noam Shazeer, Azalia Mirhoseini, Krzysztof Maziarz, Andy Davis, Quoc Le, Geoffrey Hinton, Jeff Dean],
   background: "모델의 용량을 키우면 계산량도 그만큼 늘어나는 것이 걸림돌이었습니다.",
   about: "입력마다 수많은 전문가 신경망 가운데 몇 개만 골라 써서, 계산량은 거의 그대로 두고 모델 용량을 키웁니다.",
   outcome: "이 층을 LSTM 사이에 넣어, 언어 모델링과 번역에서 더 적은 계산으로 당시 최고 성능을 넘었습니다."}
"1703.03400":
  {title: Model-Agnostic Meta-Learning for Fast Adaptation of Deep Networks, category: cs.LG, names: [MAML, Meta-Learning], topics: few-shot learning,
   authors: [Chelsea Finn, Pieter Abbeel, Sergey Levine],
   background: "적은 예시만으로 새 과제를 배우는 일반적인 방법을 찾는 연구입니다.",
   about: "새 과제에 몇 번의 경사 하강만으로 적응할 수 있는 초기 파라미터를 학습합니다.",
   outcome: "경사 하강법으로 학습하는 모델이면 어디에나 쓸 수 있어, 퓨샷 이미지 분류와 회귀, 강화 학습에서 모두 효과를 보였습니다."}
"1703.06870":
  {title: Mask R-CNN, category: cs.CV, names: [Mask R-CNN], topics: instance image segmentation object detection computer vision,
   authors: [Kaiming He, Georgia Gkioxari, Piotr Dollár, Ross Girshick],
   background: "물체 하나하나의 윤곽을 구별하려면 탐지와 분할을 함께 풀어야 합니다.",
   about: "객체 검출기에 마스크를 예측하는 가지를 더해, 물체를 찾는 동시에 픽셀 단위로 분할합니다.",
   outcome: "특징의 위치를 정확히 맞추는 RoIAlign으로 COCO에서 당시 최고 성능을 냈고, 사람의 자세 추정에도 쉽게 확장됩니다."}
"1705.07874":
  {title: A Unified Approach to Interpreting Model Predictions, category: cs.AI, names: [SHAP], topics: explainable AI interpretability machine learning,
   authors: [Scott Lundberg, Su-In Lee],
   background: "예측을 설명하는 기법은 많았지만 서로 어떤 관계인지는 분명하지 않았습니다.",
   about: "게임 이론의 섀플리 값으로 각 특징이 예측에 기여한 정도를 매겨 여러 설명 기법을 하나로 묶습니다.",
   outcome: "바람직한 성질을 모두 갖춘 가법적 설명이 하나뿐임을 보이고, 이를 효율적으로 근사하는 방법을 제시합니다."}
"1706.03762":
  {title: Attention Is All You Need, category: cs.CL, names: [Transformer, Self-Attention, Multi-Head Attention, Positional Encoding], topics: attention mechanism machine translation natural language processing deep learning,
   authors: [Ashish Vaswani, Noam Shazeer, Niki Parmar, Jakob Uszkoreit, Llion Jones, Aidan N. Gomez, Lukasz Kaiser, Illia Polosukhin],
   background: "순환 신경망은 단어를 차례로 처리해야 해서 병렬화가 어렵고 먼 단어의 관계를 배우기 힘들었습니다.",
   about: "순환과 합성곱 없이 어텐션만으로 이루어진 트랜스포머를 제안해, 더 짧은 학습 시간으로 더 나은 번역 품질을 얻었습니다.",
   outcome: "멀티 헤드 셀프 어텐션과 위치 인코딩이 핵심이며, WMT 2014의 영어-독일어와 영어-프랑스어 번역에서 당시 최고 기록을 세웠습니다."}
"1707.06347":
  {title: Proximal Policy Optimization Algorithms, category: cs.LG, names: [PPO], topics: reinforcement learning policy gradient,
   authors: [John Schulman, Filip Wolski, Prafulla Dhariwal, Alec Radford, Oleg Klimov],
   background: "정책 경사법은 갱신 폭이 크면 성능이 무너지고, 이를 막는 TRPO는 구현이 복잡했습니다.",
   about: "정책이 한 번에 너무 많이 바뀌지 않도록 목적 함수를 잘라, 구현이 쉽고 안정적인 강화 학습을 제안합니다.",
   outcome: "같은 데이터로 여러 번 갱신할 수 있으며, 로봇 보행 시뮬레이션과 아타리 게임에서 단순함과 성능의 균형이 좋았습니다."}
"1708.05031":
  {title: Neural Collaborative Filtering, category: cs.IR, names: [NCF], topics: recommender system recommendation,
   authors: [Xiangnan He, Lizi Liao, Hanwang Zhang, Liqiang Nie, Xia Hu, Tat-Seng Chua],
   background: "행렬 분해의 내적만으로는 사용자와 상품의 복잡한 관계를 담기 어렵다는 데서 출발합니다.",
   about: "사용자와 상품의 상호작용을 내적 대신 신경망으로 학습하는 추천 모델을 제안합니다.",
   outcome: "행렬 분해와 다층 퍼셉트론을 결합해, 암묵적 피드백으로 된 두 데이터셋에서 기존 방법보다 나은 결과를 보고했습니다."}
"1710.10903":
  {title: Graph Attention Networks, category: stat.ML, names: [GAT], topics: graph neural network,
   authors: [Petar Veličković, Guillem Cucurull, Arantxa Casanova, Adriana Romero, Pietro Liò, Yoshua Bengio],
   background: "기존의 그래프 합성곱은 이웃의 중요도가 그래프의 구조에 따라 고정되어 있었습니다.",
   about: "이웃 노드마다 어텐션으로 서로 다른 가중치를 주어 정보를 모으는 그래프 신경망입니다.",
   outcome: "비싼 행렬 연산이 필요 없고 처음 보는 그래프에도 쓸 수 있어, 인용망과 단백질 상호작용 데이터에서 좋은 성능을 냈습니다."}
"1712.01815":
  {title: Mastering Chess and Shogi by Self-Play with a General Reinforcement Learning Algorithm, category: cs.AI, names: [AlphaZero], topics: game artificial intelligence,
   authors: [David Silver, Thomas Hubert, Julian Schrittwieser, others],
   background: "강한 체스 프로그램은 오랫동안 사람이 다듬은 평가 함수와 탐색 기법에 기대어 왔습니다.",
   about: "규칙 말고는 아무 지식 없이 자기 대국만으로 체스, 쇼기, 바둑에서 최강 프로그램을 넘어섰습니다.",
   outcome: "신경망과 몬테카를로 트리 탐색을 결합한 알고리즘 하나를 세 게임에 똑같이 적용했습니다."}
"1803.03635":
  {title: "The Lottery Ticket Hypothesis: Finding Sparse, Trainable Neural Networks", category: cs.LG, names: [Lottery Ticket], topics: pruning model compression,
   authors: [Jonathan Frankle, Michael Carbin],
   background: "가지치기로 얻은 작은 신경망은 처음부터 학습시키면 성능이 잘 나오지 않았습니다.",
   about: "큰 신경망 안에는 처음의 초기값으로 따로 학습해도 같은 성능을 내는 작은 부분망이 있다는 가설을 실험으로 뒷받침합니다.",
   outcome: "학습하고 가지를 친 뒤 초기값으로 되돌리기를 반복해, 원래 크기의 일부에 불과한 '당첨 복권'을 찾아냈습니다."}
"1810.03993":
  {title: Model Cards for Model Reporting, category: cs.LG, names: [Model Cards], topics: AI ethics fairness bias transparency machine learning,
   authors: [Margaret Mitchell, Simone Wu, Andrew Zaldivar, others],
   background: "모델이 알맞지 않은 곳에 쓰이거나 특정 집단에서만 성능이 낮아도 알기 어려웠습니다.",
   about: "모델을 공개할 때 용도와 한계, 집단별 성능을 함께 적는 문서 양식을 제안합니다.",
   outcome: "웃는 얼굴 탐지 모델과 유해 댓글 탐지 모델을 예로 들어 작성 방법을 보여 줍니다."}
"1810.04805":
  {title: "BERT: Pre-training of Deep Bidirectional Transformers for Language Understanding", category: cs.CL, names: [BERT, Masked Language Model], topics: fine-tuning natural language processing self-supervised learning,
   authors: [Jacob Devlin, Ming-Wei Chang, Kenton Lee, Kristina Toutanova],
   background: "그전의 사전 학습 언어 모델은 문맥을 한 방향씩만 볼 수 있었습니다.",
   about: "가려진 단어를 앞뒤 문맥으로 맞히도록 트랜스포머를 사전 학습하고, 미세 조정만으로 여러 언어 이해 과제에서 당시 최고 성능을 냈습니다.",
   outcome: "빈칸 맞히기와 다음 문장 예측으로 학습하며, 출력층 하나만 더하면 질의응답과 자연어 추론 등에 두루 쓸 수 있습니다."}
"1812.04948":
  {title: A Style-Based Generator Architecture for Generative Adversarial Networks, category: cs.NE, names: [StyleGAN], topics: image generation face generative model,
   authors: [Tero Karras, Samuli Laine, Timo Aila],
   background: "GAN의 생성자는 어떤 속성을 어떻게 만들어 내는지 알기도, 조절하기도 어려웠습니다.",
   about: "층마다 스타일을 주입하는 생성자로 자세 같은 큰 속성과 세부 묘사를 따로 조절하며 고화질 얼굴을 만듭니다.",
   outcome: "잠재 벡터를 중간 공간으로 옮겨 속성을 더 잘 분리했고, 고품질 얼굴 데이터셋 FFHQ도 함께 공개했습니다."}
"1905.11946":
  {title: "EfficientNet: Rethinking Model Scaling for Convolutional Neural Networks", category: cs.LG, names: [EfficientNet], topics: image classification computer vision,
   authors: [Mingxing Tan, Quoc V. Le],
   background: "합성곱 신경망을 키울 때는 흔히 깊이나 너비, 해상도 가운데 하나만 늘렸습니다.",
   about: "깊이와 너비, 해상도를 일정한 비율로 함께 키워 적은 파라미터로 높은 정확도를 얻습니다.",
   outcome: "구조 탐색으로 찾은 기본 모델을 이 방법으로 키워, 훨씬 작고 빠른 모델로 ImageNet에서 당시 최고 정확도에 이르렀습니다."}
"1907.11692":
  {title: "RoBERTa: A Robustly Optimized BERT Pretraining Approach", category: cs.CL, names: [RoBERTa], topics: masked language model natural language processing,
   authors: [Yinhan Liu, Myle Ott, Naman Goyal, others],
   background: "사전 학습의 여러 설정 가운데 무엇이 성능을 좌우하는지 BERT를 재현하며 살핀 연구입니다.",
   about: "구조는 그대로 두고 더 많은 데이터로 더 오래 학습하는 것만으로 BERT의 성능이 크게 오른다는 것을 보였습니다.",
   outcome: "다음 문장 예측을 빼고 가리는 위치를 매번 바꾸었으며, GLUE와 RACE, SQuAD에서 당시 최고 성능을 냈습니다."}
"1908.10084":
  {title: "Sentence-BERT: Sentence Embeddings using Siamese BERT-Networks", category: cs.CL, names: [Sentence-BERT, SBERT], topics: semantic search similarity natural language processing,
   authors: [Nils Reimers, Iryna Gurevych],
   background: "BERT로 비슷한 문장을 찾으려면 모든 문장 쌍을 모델에 넣어야 해서 매우 느렸습니다.",
   about: "BERT를 샴 구조로 미세 조정해, 코사인 유사도로 바로 비교할 수 있는 문장 임베딩을 만듭니다.",
   outcome: "문장마다 한 번만 계산하면 되므로, 정확도를 지키면서 의미 검색과 군집화에 드는 시간을 크게 줄였습니다."}
"1910.01108":
  {title: "DistilBERT, a distilled version of BERT: smaller, faster, cheaper and lighter", category: cs.CL, names: [DistilBERT], topics: knowledge distillation model compression language model,
   authors: [Victor Sanh, Lysandre Debut, Julien Chaumond, Thomas Wolf],
   background: "큰 사전 학습 모델은 자원이 적은 기기에서 돌리기 어렵습니다.",
   about: "사전 학습 단계에서 지식 증류를 적용해, BERT의 성능을 대부분 지키면서 더 작고 빠른 모델을 만들었습니다.",
   outcome: "크기를 40% 줄이고 속도를 60% 높이면서 언어 이해 성능의 97%를 유지했다고 보고합니다."}
"1910.10683":
  {title: Exploring the Limits of Transfer Learning with a Unified Text-to-Text Transformer, category: cs.LG, names: [T5], topics: language model pre-training natural language processing summarization,
   authors: [Colin Raffel, Noam Shazeer, Adam Roberts, others],
   background: "전이 학습 기법이 쏟아져 나왔지만 조건이 달라 서로 견주기 어려웠습니다.",
   about: "모든 언어 과제를 글을 넣어 글을 받는 형식으로 통일하고, 전이 학습의 여러 선택지를 체계적으로 비교합니다.",
   outcome: "비교에서 얻은 교훈을 큰 모델과 새 웹 말뭉치 C4에 적용해, 요약과 질의응답, 분류에서 당시 최고 성능을 냈습니다."}
"2001.08361":
  {title: Scaling Laws for Neural Language Models, category: cs.LG, names: [Scaling Law], topics: large language model,
   authors: [Jared Kaplan, Sam McCandlish, Tom Henighan, others],
   background: "언어 모델의 성능을 무엇이 결정하는지 폭넓은 규모에서 측정한 연구입니다.",
   about: "언어 모델의 손실이 모델 크기, 데이터 양, 계산량에 대해 거듭제곱 법칙을 따른다는 것을 실험으로 보였습니다.",
   outcome: "깊이와 너비 같은 구조의 영향은 작았고, 큰 모델일수록 같은 양의 데이터에서 더 많이 배웠습니다."}
"2002.05709":
  {title: A Simple Framework for Contrastive Learning of Visual Representations, category: cs.LG, names: [SimCLR], topics: self-supervised learning data augmentation computer vision,
   authors: [Ting Chen, Simon Kornblith, Mohammad Norouzi, Geoffrey Hinton],
   background: "특별한 구조나 메모리 뱅크 없이 대조 학습을 단순하게 만들려는 연구입니다.",
   about: "같은 이미지를 다르게 변형한 두 장이 가까워지도록 학습해, 정답 없이도 좋은 시각 표현을 얻습니다.",
   outcome: "증강의 조합과 비선형 투영층, 큰 배치가 중요했으며, ImageNet에서 지도 학습한 ResNet-50에 맞먹는 정확도를 얻었습니다."}
"2003.08934":
  {title: "NeRF: Representing Scenes as Neural Radiance Fields for View Synthesis", category: cs.CV, names: [NeRF], topics: 3D rendering computer vision,
   authors: [Ben Mildenhall, Pratul P. Srinivasan, Matthew Tancik, Jonathan T. Barron, Ravi Ramamoorthi, Ren Ng],
   background: "사진 여러 장만으로 복잡한 장면의 새로운 시점을 합성하는 문제를 다룹니다.",
   about: "장면을 위치와 방향에서 색과 밀도를 내놓는 신경망으로 표현해, 찍지 않은 시점의 모습을 그려 냅니다.",
   outcome: "볼륨 렌더링이 미분 가능하므로 카메라 위치를 아는 사진만 있으면 학습할 수 있고, 기존 방법보다 사실적인 결과를 냅니다."}
"2004.04906":
  {title: Dense Passage Retrieval for Open-Domain Question Answering, category: cs.CL, names: [DPR], topics: information retrieval semantic search embedding,
   authors: [Vladimir Karpukhin, Barlas Oğuz, Sewon Min, others],
   background: "개방형 질의응답의 문단 검색은 단어가 겹쳐야 찾는 BM25에 주로 기대고 있었습니다.",
   about: "질문과 문단을 각각 벡터로 바꾸는 두 인코더만으로 키워드 검색보다 정확하게 근거 문단을 찾습니다.",
   outcome: "많지 않은 질문-문단 쌍으로 학습하고도 검색 정확도가 크게 올라, 여러 질의응답 벤치마크에서 당시 최고 성능을 냈습니다."}
"2005.08100":
  {title: "Conformer: Convolution-augmented Transformer for Speech Recognition", category: eess.AS, names: [Conformer], topics: audio,
   authors: [Anmol Gulati, James Qin, Chung-Cheng Chiu, others],
   background: "음성을 알아들으려면 가까운 소리의 특징과 먼 문맥이 모두 필요합니다.",
   about: "전체 문맥을 보는 트랜스포머에 가까운 구간을 보는 합성곱을 결합해 음성 인식 오류를 줄였습니다.",
   outcome: "파라미터를 효율적으로 쓰면서 LibriSpeech에서 트랜스포머나 합성곱만 쓴 모델을 앞섰습니다."}
"2005.11401":
  {title: Retrieval-Augmented Generation for Knowledge-Intensive NLP Tasks, category: cs.CL, names: [RAG], topics: question answering language model,
   authors: [Patrick Lewis, Ethan Perez, Aleksandra Piktus, others],
   background: "언어 모델은 지식을 파라미터에만 담고 있어 근거를 대거나 내용을 갱신하기 어렵습니다.",
   about: "문서를 찾아오는 검색기와 생성 모델을 함께 학습해, 외부 지식에 근거한 더 사실적인 답을 만듭니다.",
   outcome: "위키백과의 벡터 색인을 써서 개방형 질의응답에서 당시 최고 성능을 냈고, 색인만 바꾸면 지식을 갱신할 수 있습니다."}
"2005.12872":
  {title: End-to-End Object Detection with Transformers, category: cs.CV, names: [DETR], topics: computer vision,
   authors: [Nicolas Carion, Francisco Massa, Gabriel Synnaeve, Nicolas Usunier, Alexander Kirillov, Sergey Zagoruyko],
   background: "기존의 검출기는 사람이 설계한 여러 전처리와 후처리에 기대고 있었습니다.",
   about: "객체 탐지를 집합 예측 문제로 풀어, 앵커나 중복 제거 같은 수작업 단계를 없앴습니다.",
   outcome: "트랜스포머의 예측을 정답과 일대일로 짝짓는 손실로 학습해, COCO에서 Faster R-CNN에 견줄 성능을 냈습니다."}
"2005.14165":
  {title: Language Models are Few-Shot Learners, category: cs.CL, names: [GPT, GPT-3, In-Context Learning], topics: large language model few-shot learning prompt natural language processing,
   authors: [Tom B. Brown, Benjamin Mann, Nick Ryder, others],
   background: "사전 학습한 모델도 과제마다 많은 예시로 미세 조정해야 한다는 한계가 있었습니다.",
   about: "파라미터 1,750억 개의 GPT-3가 추가 학습 없이 프롬프트 속 예시 몇 개만으로 여러 과제를 푼다는 것을 보였습니다.",
   outcome: "번역과 질의응답 등에서 좋은 성능을 냈으며, 여전히 약한 과제와 학습 데이터 오염, 사회적 영향도 함께 논의합니다."}
"2006.11239":
  {title: Denoising Diffusion Probabilistic Models, category: cs.LG, names: [Diffusion Model, DDPM], topics: image generation generative model,
   authors: [Jonathan Ho, Ajay Jain, Pieter Abbeel],
   background: "확산 모델은 원리는 알려져 있었지만 품질 좋은 이미지를 만들 수 있는지는 분명하지 않았습니다.",
   about: "이미지에 조금씩 더한 잡음을 거꾸로 걷어 내는 과정을 학습해 고품질 이미지를 생성합니다.",
   outcome: "더해진 잡음을 맞히는 단순한 목표로 학습해, CIFAR-10에서 당시 최고 수준의 생성 품질을 얻었습니다."}
"2006.11477":
  {title: "wav2vec 2.0: A Framework for Self-Supervised Learning of Speech Representations", category: cs.CL, names: [wav2vec], topics: speech recognition audio transformer,
   authors: [Alexei Baevski, Henry Zhou, Abdelrahman Mohamed, Michael Auli],
   background: "음성 인식에는 받아 적은 음성이 많이 필요하지만, 대부분의 언어에는 그런 데이터가 없습니다.",
   about: "전사 없는 음성으로 먼저 표현을 학습해, 아주 적은 전사 데이터만으로도 음성 인식을 해냅니다.",
   outcome: "음성의 잠재 표현 일부를 가리고 양자화된 정답을 고르는 대조 과제로 학습하며, 전사 10분 분량으로도 인식이 가능함을 보였습니다."}
"2010.11929":
  {title: "An Image is Worth 16x16 Words: Transformers for Image Recognition at Scale", category: cs.CV, names: [Vision Transformer], topics: image classification computer vision,
   authors: [Alexey Dosovitskiy, Lucas Beyer, Alexander Kolesnikov, others],
   background: "트랜스포머는 언어 처리의 표준이 되었지만 이미지에서는 합성곱을 돕는 데 머물러 있었습니다.",
   about: "이미지를 작은 조각으로 잘라 단어처럼 트랜스포머에 넣으면, 데이터가 충분할 때 합성곱 신경망 못지않은 성능이 난다는 것을 보였습니다.",
   outcome: "대규모 데이터로 사전 학습하면 더 적은 계산으로 최고 수준의 정확도를 내지만, 데이터가 적을 때는 합성곱 신경망에 뒤집니다."}
"2101.00190":
  {title: "Prefix-Tuning: Optimizing Continuous Prompts for Generation", category: cs.CL, names: [Prefix-Tuning], topics: parameter-efficient fine-tuning large language model,
   authors: [Xiang Lisa Li, Percy Liang],
   background: "전체 미세 조정은 과제마다 모델을 통째로 저장해야 합니다.",
   about: "언어 모델은 고정하고 입력 앞에 붙이는 짧은 연속 벡터만 학습해 전체 미세 조정에 가까운 성능을 냅니다.",
   outcome: "파라미터의 0.1%만 학습해 표를 글로 옮기는 과제와 요약에 적용했고, 데이터가 적을 때는 전체 미세 조정보다 나았습니다."}
"2103.00020":
  {title: Learning Transferable Visual Models From Natural Language Supervision, category: cs.CV, names: [CLIP], topics: multimodal learning contrastive learning zero-shot computer vision,
   authors: [Alec Radford, Jong Wook Kim, Chris Hallacy, others],
   background: "기존의 이미지 모델은 미리 정한 범주만 알아볼 수 있었습니다.",
   about: "이미지와 설명 글의 짝을 맞히도록 학습해, 따로 배우지 않은 분류 과제도 글로 지시해 풀 수 있게 합니다.",
   outcome: "인터넷에서 모은 4억 쌍으로 학습해, ImageNet의 학습 데이터를 쓰지 않고도 ResNet-50과 같은 정확도를 냈습니다."}
"2103.14030":
  {title: "Swin Transformer: Hierarchical Vision Transformer using Shifted Windows", category: cs.CV, names: [Swin Transformer], topics: computer vision image classification,
   authors: [Ze Liu, Yutong Lin, Yue Cao, Han Hu, Yixuan Wei, Zheng Zhang, Stephen Lin, Baining Guo],
   background: "이미지는 물체의 크기가 다양하고 픽셀이 많아 트랜스포머를 그대로 쓰기 어렵습니다.",
   about: "어텐션을 작은 창 안에서만 계산하고 층마다 창을 옮겨, 고해상도 이미지에도 쓸 수 있는 계층형 트랜스포머를 만들었습니다.",
   outcome: "계산량이 이미지 크기에 비례하며, 분류뿐 아니라 객체 탐지와 의미 분할에서도 뛰어난 성능을 냈습니다."}
"2106.09685":
  {title: "LoRA: Low-Rank Adaptation of Large Language Models", category: cs.CL, names: [LoRA], topics: parameter-efficient fine-tuning,
   authors: [Edward J. Hu, Yelong Shen, Phillip Wallis, Zeyuan Allen-Zhu, Yuanzhi Li, Shean Wang, Lu Wang, Weizhu Chen],
   background: "모델이 커질수록 과제마다 모든 파라미터를 다시 학습하고 저장하기가 어려워집니다.",
   about: "원래 가중치는 고정하고 작은 저랭크 행렬만 학습해, 추론 속도를 잃지 않으면서 미세 조정 비용을 크게 줄입니다.",
   outcome: "GPT-3에서 학습할 파라미터를 1만 분의 1로, GPU 메모리를 3분의 1로 줄이고도 전체 미세 조정과 비슷하거나 나은 품질을 얻었습니다."}
"2107.03374":
  {title: Evaluating Large Language Models Trained on Code, category: cs.LG, names: [Codex, HumanEval], topics: code generation benchmark GPT,
   authors: [Mark Chen, Jerry Tworek, Heewoo Jun, others],
   background: "언어 모델이 설명문만 보고 올바르게 동작하는 파이썬 함수를 짤 수 있는지 살핀 연구입니다.",
   about: "공개 코드로 학습한 Codex와, 생성한 프로그램을 실제로 실행해 채점하는 HumanEval 벤치마크를 소개합니다.",
   outcome: "답을 여러 번 생성하면 푸는 문제가 크게 늘었지만, 긴 연산 과정을 따라가는 데에는 약했습니다."}
"2111.06377":
  {title: Masked Autoencoders Are Scalable Vision Learners, category: cs.CV, names: [Masked Autoencoder], topics: self-supervised learning vision transformer computer vision,
   authors: [Kaiming He, Xinlei Chen, Saining Xie, Yanghao Li, Piotr Dollár, Ross Girshick],
   background: "언어에서 성공한 빈칸 맞히기 사전 학습을 이미지에 옮기려는 연구입니다.",
   about: "이미지 조각의 대부분을 가리고 복원하게 하는 자기 지도 학습으로 큰 비전 모델을 효율적으로 학습합니다.",
   outcome: "인코더가 보이는 조각만 처리해 학습이 빠르고, 여러 하위 과제에서 지도 사전 학습보다 나은 성능을 냈습니다."}
"2112.04359":
  {title: Ethical and social risks of harm from Language Models, category: cs.CL, names: [], topics: AI ethics safety bias fairness large language model,
   authors: [Laura Weidinger, John Mellor, Maribeth Rauh, others],
   background: "언어 모델을 책임 있게 개발하려면 먼저 위험의 전체 지형을 알아야 한다는 문제의식에서 출발합니다.",
   about: "차별, 정보 유출, 허위 정보, 악용 등 대규모 언어 모델이 낳을 수 있는 위험을 분류하고 완화 방향을 논의합니다.",
   outcome: "여러 학문의 문헌을 바탕으로 위험을 여섯 영역으로 나누고, 각각이 어디서 생기는지 짚습니다."}
"2112.10752":
  {title: High-Resolution Image Synthesis with Latent Diffusion Models, category: cs.CV, names: [Stable Diffusion], topics: text-to-image generation generative model,
   authors: [Robin Rombach, Andreas Blattmann, Dominik Lorenz, Patrick Esser, Björn Ommer],
   background: "픽셀에서 직접 동작하는 확산 모델은 학습과 생성에 계산이 아주 많이 듭니다.",
   about: "픽셀 대신 압축된 잠재 공간에서 확산 모델을 돌려, 적은 계산으로 글에 맞는 고해상도 이미지를 생성합니다.",
   outcome: "교차 어텐션으로 글이나 배치도 같은 조건을 넣을 수 있으며, 뒤에 Stable Diffusion의 바탕이 되었습니다."}
"2201.11903":
  {title: Chain-of-Thought Prompting Elicits Reasoning in Large Language Models, category: cs.CL, names: [Chain-of-Thought], topics: prompt engineering,
   authors: [Jason Wei, Xuezhi Wang, Dale Schuurmans, others],
   background: "모델을 키우는 것만으로는 여러 단계를 거치는 추론이 잘 나아지지 않았습니다.",
   about: "풀이 과정을 적은 예시 몇 개를 보여 주면 큰 언어 모델의 산술·상식 추론이 크게 나아진다는 것을 보였습니다.",
   outcome: "효과는 충분히 큰 모델에서만 나타났으며, 수학 문장제 벤치마크 GSM8K에서 당시 최고 정확도를 냈습니다."}
"2202.03629":
  {title: Survey of Hallucination in Natural Language Generation, category: cs.CL, names: [Hallucination], topics: large language model,
   authors: [Ziwei Ji, Nayeon Lee, Rita Frieske, others],
   background: "생성 모델의 글은 유창해졌지만 원문이나 사실과 어긋나는 일이 잦습니다.",
   about: "생성 모델이 근거 없는 내용을 지어내는 현상의 원인과 측정법, 완화 기법을 과제별로 정리한 서베이입니다.",
   outcome: "원문과 모순되는 환각과 원문으로 확인할 수 없는 환각을 구별하고, 요약과 대화, 질의응답, 번역의 연구를 살핍니다."}
"2203.02155":
  {title: Training language models to follow instructions with human feedback, category: cs.CL, names: [InstructGPT, RLHF], topics: GPT alignment reinforcement learning instruction tuning large language model,
   authors: [Long Ouyang, Jeff Wu, Xu Jiang, others],
   background: "언어 모델은 크기를 키운다고 해서 사용자의 의도를 더 잘 따르지는 않습니다.",
   about: "사람이 쓴 모범 답과 선호 순위로 GPT-3를 조정하면, 훨씬 작은 모델도 사람이 더 선호하는 답을 낸다는 것을 보였습니다.",
   outcome: "지도 미세 조정, 보상 모델 학습, 강화 학습의 세 단계를 거치며, 답이 더 진실해지고 유해한 출력은 줄었습니다."}
"2203.15556":
  {title: Training Compute-Optimal Large Language Models, category: cs.CL, names: [Chinchilla], topics: scaling law,
   authors: [Jordan Hoffmann, Sebastian Borgeaud, Arthur Mensch, others],
   background: "당시의 큰 언어 모델들은 크기에 비해 학습 데이터가 부족했습니다.",
   about: "계산량이 정해져 있다면 모델 크기와 학습 토큰 수를 같은 비율로 늘려야 한다는 것을 보였습니다.",
   outcome: "이 원칙대로 학습한 파라미터 700억 개의 Chinchilla는 같은 계산량을 쓴 네 배 크기의 Gopher를 앞섰습니다."}
"2205.14135":
  {title: "FlashAttention: Fast and Memory-Efficient Exact Attention with IO-Awareness", category: cs.LG, names: [FlashAttention], topics: transformer GPU,
   authors: [Tri Dao, Daniel Y. Fu, Stefano Ermon, Atri Rudra, Christopher Ré],
   background: "어텐션은 입력이 길어지면 시간과 메모리가 길이의 제곱으로 늘어납니다.",
   about: "GPU 메모리를 읽고 쓰는 횟수를 줄여, 근사 없이 어텐션을 더 빠르고 적은 메모리로 계산합니다.",
   outcome: "행렬을 작은 블록으로 나눠 빠른 온칩 메모리에서 계산하므로, 학습이 빨라지고 더 긴 문맥을 다룰 수 있습니다."}
"2210.03629":
  {title: "ReAct: Synergizing Reasoning and Acting in Language Models", category: cs.CL, names: [ReAct], topics: AI agent tool use large language model prompt,
   authors: [Shunyu Yao, Jeffrey Zhao, Dian Yu, Nan Du, Izhak Shafran, Karthik Narasimhan, Yuan Cao],
   background: "언어 모델의 추론 능력과 행동 능력은 주로 따로 연구되어 왔습니다.",
   about: "언어 모델이 생각과 행동(검색 등)을 번갈아 하게 해, 외부 정보를 확인하며 문제를 풀게 합니다.",
   outcome: "질의응답과 사실 검증에서 환각을 줄였고, 상호작용 과제에서는 예시 한두 개만으로 모방 학습과 강화 학습을 앞섰습니다."}
"2210.17323":
  {title: "GPTQ: Accurate Post-Training Quantization for Generative Pre-trained Transformers", category: cs.LG, names: [GPTQ], topics: model compression large language model,
   authors: [Elias Frantar, Saleh Ashkboos, Torsten Hoefler, Dan Alistarh],
   background: "큰 언어 모델은 추론만 하는 데에도 GPU가 여러 장 필요합니다.",
   about: "다시 학습하지 않고도 대규모 언어 모델의 가중치를 3~4비트로 줄이면서 정확도를 거의 유지합니다.",
   outcome: "근사한 2차 정보로 양자화 오차를 보정하며, 파라미터 1,750억 개의 모델을 몇 시간 만에 압축해 GPU 한 장에서 돌렸습니다."}
"2212.04356":
  {title: Robust Speech Recognition via Large-Scale Weak Supervision, category: eess.AS, names: [Whisper], topics: transformer multilingual audio,
   authors: [Alec Radford, Jong Wook Kim, Tao Xu, Greg Brockman, Christine McLeavey, Ilya Sutskever],
   background: "특정 데이터셋에 맞춘 음성 인식 모델은 환경이 바뀌면 성능이 쉽게 떨어집니다.",
   about: "인터넷에서 모은 방대한 다국어 음성으로 학습해, 미세 조정 없이도 여러 환경에서 잘 듣는 음성 인식 모델을 만들었습니다.",
   outcome: "68만 시간 분량으로 받아쓰기와 번역을 함께 학습해, 정확도와 강건성이 사람에 가까워졌습니다."}
"2212.08073":
  {title: "Constitutional AI: Harmlessness from AI Feedback", category: cs.CL, names: [Constitutional AI], topics: alignment safety ethics large language model reinforcement learning,
   authors: [Yuntao Bai, Saurav Kadavath, Sandipan Kundu, others],
   background: "해로운 답을 사람이 일일이 가려내는 방식은 규모를 키우기 어렵습니다.",
   about: "글로 적은 원칙에 따라 모델이 스스로 답을 비판하고 고치게 해, 유해성에 대한 사람의 라벨 없이 안전성을 높입니다.",
   outcome: "고친 답으로 지도 학습한 뒤 AI의 선호로 강화 학습해, 해로운 요청을 회피하는 대신 거절의 이유를 설명하는 모델을 얻었습니다."}
"2302.13971":
  {title: "LLaMA: Open and Efficient Foundation Language Models", category: cs.CL, names: [LLaMA], topics: large language model foundation model,
   authors: [Hugo Touvron, Thibaut Lavril, Gautier Izacard, others],
   background: "실제 서비스에서는 학습 비용 못지않게 추론 비용이 중요하다는 데서 출발합니다.",
   about: "공개 데이터만으로 오래 학습한 비교적 작은 모델이 훨씬 큰 모델과 겨룰 수 있음을 보였습니다.",
   outcome: "파라미터 130억 개의 모델이 대부분의 벤치마크에서 GPT-3를 앞섰고, 모델을 연구자들에게 공개했습니다."}
"2303.08774":
  {title: GPT-4 Technical Report, category: cs.CL, names: [GPT-4], topics: large language model multimodal,
   authors: [OpenAI, others],
   background: "OpenAI가 낸 기술 보고서로, 모델의 크기와 구조, 학습 데이터의 세부는 밝히지 않았습니다.",
   about: "이미지와 글을 함께 입력받는 GPT-4의 시험·벤치마크 성적과 한계, 안전 조치를 보고합니다.",
   outcome: "여러 전문 시험에서 사람 수준의 성적을 보고했으며, 작은 모델의 실험으로 최종 성능의 일부를 미리 예측했습니다."}
"2304.02643":
  {title: Segment Anything, category: cs.CV, names: [Segment Anything], topics: image segmentation foundation model computer vision zero-shot,
   authors: [Alexander Kirillov, Eric Mintun, Nikhila Ravi, others],
   background: "과제마다 다시 학습하지 않아도 되는 이미지 분할의 기초 모델을 만들려는 연구입니다.",
   about: "점이나 상자로 가리키기만 하면 처음 보는 물체도 분할하는 모델과 대규모 마스크 데이터셋을 공개했습니다.",
   outcome: "모델과 사람이 번갈아 작업해 10억 개가 넘는 마스크를 모았고, 추가 학습 없이도 여러 과제에서 좋은 성능을 냈습니다."}
"2304.08485":
  {title: Visual Instruction Tuning, category: cs.CV, names: [LLaVA], topics: multimodal learning large language model,
   authors: [Haotian Liu, Chunyuan Li, Qingyang Wu, Yong Jae Lee],
   background: "언어 모델에서 효과를 본 지시 조정을 이미지로 넓히려는 연구입니다.",
   about: "이미지 인코더와 언어 모델을 잇고 기계가 만든 지시 데이터로 조정해, 그림을 보며 대화하는 모델을 만들었습니다.",
   outcome: "글만 읽는 GPT-4로 이미지에 관한 문답을 만들어 학습했고, 그 데이터와 모델을 공개했습니다."}
"2305.14314":
  {title: "QLoRA: Efficient Finetuning of Quantized LLMs", category: cs.LG, names: [QLoRA], topics: LoRA quantization parameter-efficient fine-tuning,
   authors: [Tim Dettmers, Artidoro Pagnoni, Ari Holtzman, Luke Zettlemoyer],
   background: "큰 언어 모델은 미세 조정에 필요한 GPU 메모리가 너무 많습니다.",
   about: "4비트로 양자화한 모델 위에서 LoRA를 학습해, GPU 한 장으로도 아주 큰 언어 모델을 미세 조정합니다.",
   outcome: "새 자료형 NF4와 이중 양자화, 페이지 옵티마이저로 파라미터 650억 개의 모델을 48GB에서 학습하면서 16비트 수준의 성능을 지켰습니다."}
"2305.18290":
  {title: "Direct Preference Optimization: Your Language Model is Secretly a Reward Model", category: cs.LG, names: [DPO], topics: RLHF alignment large language model,
   authors: [Rafael Rafailov, Archit Sharma, Eric Mitchell, Stefano Ermon, Christopher D. Manning, Chelsea Finn],
   background: "RLHF는 보상 모델을 따로 학습하고 강화 학습까지 거쳐야 해서 복잡하고 불안정합니다.",
   about: "보상 모델과 강화 학습 없이, 간단한 분류 손실만으로 언어 모델을 사람의 선호에 맞춥니다.",
   outcome: "감정 조절과 요약, 대화 과제에서 PPO 기반 방법과 같거나 더 나은 결과를 훨씬 간단한 학습으로 얻었습니다."}
"2309.06180":
  {title: Efficient Memory Management for Large Language Model Serving with PagedAttention, category: cs.LG, names: [vLLM, PagedAttention], topics: KV cache inference,
   authors: [Woosuk Kwon, Zhuohan Li, Siyuan Zhuang, others],
   background: "요청마다 늘었다 줄었다 하는 KV 캐시는 메모리를 조각내어 동시에 처리할 요청 수를 제한합니다.",
   about: "KV 캐시를 운영체제의 페이지처럼 나눠 관리해 메모리 낭비를 줄이고 서빙 처리량을 높입니다.",
   outcome: "이를 바탕으로 만든 vLLM은 같은 지연 시간에서 기존 시스템보다 처리량이 2~4배 높았습니다."}
"2310.11511":
  {title: "Self-RAG: Learning to Retrieve, Generate, and Critique through Self-Reflection", category: cs.CL, names: [Self-RAG], topics: retrieval-augmented generation large language model,
   authors: [Akari Asai, Zeqiu Wu, Yizhong Wang, Avirup Sil, Hannaneh Hajishirzi],
   background: "필요와 상관없이 늘 문서를 찾아 붙이면 오히려 답이 나빠질 수 있습니다.",
   about: "언어 모델이 검색이 필요한 때를 스스로 판단하고, 찾은 문서와 자기 답을 평가하도록 학습합니다.",
   outcome: "이를 위해 특별한 반성 토큰을 생성하며, 질의응답과 사실 검증, 긴 글의 사실성과 인용 정확도가 나아졌습니다."}
"2312.00752":
  {title: "Mamba: Linear-Time Sequence Modeling with Selective State Spaces", category: cs.LG, names: [Mamba], topics: state space model language model,
   authors: [Albert Gu, Tri Dao],
   background: "트랜스포머는 긴 입력에서 느리고, 더 빠른 대안들은 언어에서 그만한 성능을 내지 못했습니다.",
   about: "입력에 따라 기억할 정보를 고르는 상태 공간 모델로, 어텐션 없이 길이에 비례하는 시간에 긴 시퀀스를 처리합니다.",
   outcome: "언어 모델링에서 같은 크기의 트랜스포머를 앞섰고, 오디오와 유전체 데이터에서도 좋은 성능을 냈습니다."}
"2405.21060":
  {title: "Transformers are SSMs: Generalized Models and Efficient Algorithms Through Structured State Space Duality", category: cs.LG, names: [Mamba-2], topics: state space model,
   authors: [Tri Dao, Albert Gu],
   background: "상태 공간 모델과 트랜스포머는 서로 다른 계열로 발전해 왔습니다.",
   about: "상태 공간 모델과 어텐션이 수학적으로 맞닿아 있음을 보이고, 이를 이용해 더 빠른 Mamba-2를 설계합니다.",
   outcome: "둘을 구조화된 행렬로 함께 설명하며, 새 핵심 층은 언어 모델링 성능을 지키면서 Mamba보다 2~8배 빠릅니다."}
"2407.21783":
  {title: The Llama 3 Herd of Models, category: cs.AI, names: [Llama 3], topics: large language model foundation model multilingual,
   authors: [Aaron Grattafiori, Abhimanyu Dubey, others],
   background: "Meta가 가중치를 공개한 기초 모델의 기술 보고서입니다.",
   about: "다국어와 코딩, 추론, 도구 사용을 지원하는 Llama 3 모델군의 데이터와 학습 과정, 평가 결과를 자세히 공개합니다.",
   outcome: "가장 큰 모델은 파라미터가 4,050억 개이며, 여러 과제에서 GPT-4에 견줄 품질을 보고합니다."}
"2501.12948":
  {title: "DeepSeek-R1: Incentivizing Reasoning Capability in LLMs via Reinforcement Learning", category: cs.CL, names: [DeepSeek-R1, DeepSeek], topics: chain-of-thought,
   authors: [DeepSeek-AI, others],
   background: "사람이 쓴 풀이 없이도 언어 모델이 추론을 배울 수 있는지 살핀 연구입니다.",
   about: "정답 여부를 보상으로 삼는 대규모 강화 학습으로 언어 모델이 길게 추론하고 스스로 검토하는 능력을 끌어냈습니다.",
   outcome: "수학과 코딩 과제에서 최고 수준의 성능을 보고했고, 그 능력을 작은 모델에 증류해 함께 공개했습니다."}
