# Well-known papers, by arXiv id. The id also tells the year and month. `about` is the project's own description.
# `names` are what people call the paper: a search for just that name lists it first. `topics` help to find it.
"1301.3781":
  {title: Efficient Estimation of Word Representations in Vector Space, category: cs.CL, names: [Word2Vec], topics: word embedding natural language processing,
   authors: [Tomas Mikolov, Kai Chen, Greg Corrado, Jeffrey Dean], about: "주변 단어를 맞히는 간단한 모델(CBOW, Skip-gram)로 대규모 말뭉치에서 단어 벡터를 빠르게 학습하는 방법을 제안합니다."}
"1312.5602":
  {title: Playing Atari with Deep Reinforcement Learning, category: cs.LG, names: [DQN], topics: Q-learning game,
   authors: [Volodymyr Mnih, Koray Kavukcuoglu, David Silver, Alex Graves, Ioannis Antonoglou, Daan Wierstra, Martin Riedmiller], about: "게임 화면의 픽셀만 보고 행동의 가치를 추정하는 신경망을 Q-러닝으로 학습해 여러 아타리 게임을 플레이합니다."}
"1312.6114":
  {title: Auto-Encoding Variational Bayes, category: stat.ML, names: [VAE], topics: variational autoencoder generative model latent space unsupervised learning,
   authors: [Diederik P. Kingma, Max Welling], about: "재매개변수화 기법으로 변분 하한을 경사 하강법으로 최적화할 수 있게 해 변분 오토인코더의 토대를 놓았습니다."}
"1406.2661":
  {title: Generative Adversarial Networks, category: stat.ML, names: [GAN], topics: generative model image generation deep learning,
   authors: [Ian J. Goodfellow, Jean Pouget-Abadie, Mehdi Mirza, Bing Xu, David Warde-Farley, Sherjil Ozair, Aaron Courville, Yoshua Bengio], about: "가짜를 만드는 생성자와 진위를 가리는 판별자를 경쟁시켜 데이터의 분포를 학습하는 틀을 제안합니다."}
"1406.1078":
  {title: Learning Phrase Representations using RNN Encoder-Decoder for Statistical Machine Translation, category: cs.CL, names: [GRU], topics: recurrent neural network,
   authors: [Kyunghyun Cho, Bart van Merrienboer, Caglar Gulcehre, Dzmitry Bahdanau, Fethi Bougares, Holger Schwenk, Yoshua Bengio], about: "두 순환 신경망으로 구절을 부호화하고 복원하는 인코더-디코더와, 뒤에 GRU로 불리는 게이트 구조를 제안합니다."}
"1409.0473":
  {title: Neural Machine Translation by Jointly Learning to Align and Translate, category: cs.CL, names: [Attention], topics: attention mechanism natural language processing,
   authors: [Dzmitry Bahdanau, Kyunghyun Cho, Yoshua Bengio], about: "번역할 단어마다 원문에서 관련 있는 부분을 찾아 참고하는 어텐션을 도입해 긴 문장의 번역 품질을 높였습니다."}
"1409.1556":
  {title: Very Deep Convolutional Networks for Large-Scale Image Recognition, category: cs.CV, names: [VGG], topics: CNN image classification computer vision supervised learning,
   authors: [Karen Simonyan, Andrew Zisserman], about: "작은 3×3 합성곱만으로 층을 깊게 쌓으면 이미지 인식 정확도가 크게 오른다는 것을 보였습니다."}
"1409.3215":
  {title: Sequence to Sequence Learning with Neural Networks, category: cs.CL, names: [Seq2Seq], topics: LSTM RNN machine translation encoder decoder,
   authors: [Ilya Sutskever, Oriol Vinyals, Quoc V. Le], about: "LSTM으로 입력 문장을 벡터 하나에 담고 다른 LSTM으로 출력 문장을 만드는 종단 간 번역 방법을 제시합니다."}
"1412.6572":
  {title: Explaining and Harnessing Adversarial Examples, category: stat.ML, names: [FGSM, Adversarial Example], topics: adversarial attack robustness security,
   authors: [Ian J. Goodfellow, Jonathon Shlens, Christian Szegedy], about: "신경망이 미세한 교란에 속는 까닭을 선형성으로 설명하고, 적대적 예제를 빠르게 만들어 학습에 쓰는 방법을 제안합니다."}
"1412.6980":
  {title: "Adam: A Method for Stochastic Optimization", category: cs.LG, names: [Adam], topics: optimizer gradient descent learning rate,
   authors: [Diederik P. Kingma, Jimmy Ba], about: "기울기와 그 제곱의 이동 평균으로 파라미터마다 보폭을 조절하는 최적화 알고리즘을 제안합니다."}
"1207.0580":
  {title: Improving neural networks by preventing co-adaptation of feature detectors, category: cs.NE, names: [Dropout], topics: overfitting regularization deep learning,
   authors: [Geoffrey E. Hinton, Nitish Srivastava, Alex Krizhevsky, Ilya Sutskever, Ruslan R. Salakhutdinov], about: "학습할 때마다 뉴런의 일부를 무작위로 빼는 드롭아웃으로 과적합을 크게 줄일 수 있음을 보였습니다."}
"1502.03167":
  {title: "Batch Normalization: Accelerating Deep Network Training by Reducing Internal Covariate Shift", category: cs.LG, names: [Batch Normalization], topics: deep learning,
   authors: [Sergey Ioffe, Christian Szegedy], about: "층의 입력을 미니배치 단위로 정규화해 더 큰 학습률로 빠르고 안정적으로 학습하게 합니다."}
"1503.02531":
  {title: Distilling the Knowledge in a Neural Network, category: stat.ML, names: [Knowledge Distillation], topics: model compression ensemble,
   authors: [Geoffrey Hinton, Oriol Vinyals, Jeff Dean], about: "큰 모델이나 앙상블이 내놓는 확률 분포를 작은 모델이 따라 배우게 해 성능을 옮기는 지식 증류를 제안합니다."}
"1505.04597":
  {title: "U-Net: Convolutional Networks for Biomedical Image Segmentation", category: cs.CV, names: [U-Net], topics: CNN medical computer vision data augmentation,
   authors: [Olaf Ronneberger, Philipp Fischer, Thomas Brox], about: "축소 경로와 확장 경로를 건너뛰기 연결로 이은 U자형 구조로, 적은 의료 영상만으로도 정밀하게 영역을 분할합니다."}
"1506.01497":
  {title: "Faster R-CNN: Towards Real-Time Object Detection with Region Proposal Networks", category: cs.CV, names: [Faster R-CNN], topics: computer vision,
   authors: [Shaoqing Ren, Kaiming He, Ross Girshick, Jian Sun], about: "물체 후보 영역을 제안하는 신경망이 검출기와 특징을 공유하게 해 객체 탐지를 실시간에 가깝게 만들었습니다."}
"1506.02640":
  {title: "You Only Look Once: Unified, Real-Time Object Detection", category: cs.CV, names: [YOLO], topics: computer vision,
   authors: [Joseph Redmon, Santosh Divvala, Ross Girshick, Ali Farhadi], about: "객체 탐지를 회귀 문제로 보고, 신경망을 한 번만 통과시켜 물체의 위치와 종류를 실시간으로 예측합니다."}
"1508.07909":
  {title: Neural Machine Translation of Rare Words with Subword Units, category: cs.CL, names: [BPE], topics: tokenization byte pair encoding natural language processing,
   authors: [Rico Sennrich, Barry Haddow, Alexandra Birch], about: "단어를 바이트 쌍 부호화(BPE)로 잘게 나누어, 드문 단어와 처음 보는 단어도 번역할 수 있게 합니다."}
"1512.03385":
  {title: Deep Residual Learning for Image Recognition, category: cs.CV, names: [ResNet, Residual Connection], topics: CNN image classification computer vision deep learning supervised learning,
   authors: [Kaiming He, Xiangyu Zhang, Shaoqing Ren, Jian Sun], about: "입력을 출력에 그대로 더하는 잔차 연결로 100층이 넘는 신경망도 잘 학습된다는 것을 보였습니다."}
"1602.04938":
  {title: "\"Why Should I Trust You?\": Explaining the Predictions of Any Classifier", category: cs.LG, names: [LIME], topics: explainable AI interpretability machine learning,
   authors: [Marco Tulio Ribeiro, Sameer Singh, Carlos Guestrin], about: "예측 하나의 주변을 해석하기 쉬운 모델로 근사해, 어떤 분류기든 그 판단 근거를 설명합니다."}
"1602.05629":
  {title: Communication-Efficient Learning of Deep Networks from Decentralized Data, category: cs.LG, names: [Federated Learning, FedAvg], topics: privacy distributed,
   authors: [H. Brendan McMahan, Eider Moore, Daniel Ramage, Seth Hampson, Blaise Agüera y Arcas], about: "데이터는 각 기기에 둔 채 기기에서 학습한 모델만 평균 내는 연합 학습을 제안합니다."}
"1603.02754":
  {title: "XGBoost: A Scalable Tree Boosting System", category: cs.LG, names: [XGBoost], topics: gradient boosting decision tree ensemble machine learning supervised learning,
   authors: [Tianqi Chen, Carlos Guestrin], about: "희소 데이터 처리와 근사 분할 탐색으로 그래디언트 부스팅을 대규모 데이터에서도 빠르게 돌리는 시스템입니다."}
"1607.06450":
  {title: Layer Normalization, category: stat.ML, names: [Layer Normalization], topics: deep learning,
   authors: [Jimmy Lei Ba, Jamie Ryan Kiros, Geoffrey E. Hinton], about: "배치가 아니라 샘플 하나 안에서 정규화해, 배치 크기와 상관없이 순환 신경망에도 쓸 수 있게 합니다."}
"1609.02907":
  {title: Semi-Supervised Classification with Graph Convolutional Networks, category: cs.LG, names: [GCN], topics: graph neural network,
   authors: [Thomas N. Kipf, Max Welling], about: "이웃 노드의 특징을 모으는 간단한 그래프 합성곱으로, 일부 노드에만 정답이 있는 그래프를 분류합니다."}
"1609.03499":
  {title: "WaveNet: A Generative Model for Raw Audio", category: cs.SD, names: [WaveNet], topics: speech synthesis autoregressive,
   authors: [Aaron van den Oord, Sander Dieleman, Heiga Zen, others], about: "팽창 합성곱으로 음성 파형을 한 샘플씩 생성해 훨씬 자연스러운 음성 합성을 이뤘습니다."}
"1701.06538":
  {title: "Outrageously Large Neural Networks: The Sparsely-Gated Mixture-of-Experts Layer", category: cs.LG, names: [Mixture of Experts], topics: language model,
   authors: [Noam Shazeer, Azalia Mirhoseini, Krzysztof Maziarz, Andy Davis, Quoc Le, Geoffrey Hinton, Jeff Dean], about: "입력마다 수많은 전문가 신경망 가운데 몇 개만 골라 써서, 계산량은 거의 그대로 두고 모델 용량을 키웁니다."}
"1703.03400":
  {title: Model-Agnostic Meta-Learning for Fast Adaptation of Deep Networks, category: cs.LG, names: [MAML, Meta-Learning], topics: few-shot learning,
   authors: [Chelsea Finn, Pieter Abbeel, Sergey Levine], about: "새 과제에 몇 번의 경사 하강만으로 적응할 수 있는 초기 파라미터를 학습합니다."}
"1703.06870":
  {title: Mask R-CNN, category: cs.CV, names: [Mask R-CNN], topics: instance image segmentation object detection computer vision,
   authors: [Kaiming He, Georgia Gkioxari, Piotr Dollár, Ross Girshick], about: "객체 검출기에 마스크를 예측하는 가지를 더해, 물체를 찾는 동시에 픽셀 단위로 분할합니다."}
"1705.07874":
  {title: A Unified Approach to Interpreting Model Predictions, category: cs.AI, names: [SHAP], topics: explainable AI interpretability machine learning,
   authors: [Scott Lundberg, Su-In Lee], about: "게임 이론의 섀플리 값으로 각 특징이 예측에 기여한 정도를 매겨 여러 설명 기법을 하나로 묶습니다."}
"1706.03762":
  {title: Attention Is All You Need, category: cs.CL, names: [Transformer, Self-Attention, Multi-Head Attention, Positional Encoding], topics: attention mechanism machine translation natural language processing deep learning,
   authors: [Ashish Vaswani, Noam Shazeer, Niki Parmar, Jakob Uszkoreit, Llion Jones, Aidan N. Gomez, Lukasz Kaiser, Illia Polosukhin], about: "순환과 합성곱 없이 어텐션만으로 이루어진 트랜스포머를 제안해, 더 짧은 학습 시간으로 더 나은 번역 품질을 얻었습니다."}
"1707.06347":
  {title: Proximal Policy Optimization Algorithms, category: cs.LG, names: [PPO], topics: reinforcement learning policy gradient,
   authors: [John Schulman, Filip Wolski, Prafulla Dhariwal, Alec Radford, Oleg Klimov], about: "정책이 한 번에 너무 많이 바뀌지 않도록 목적 함수를 잘라, 구현이 쉽고 안정적인 강화 학습을 제안합니다."}
"1708.05031":
  {title: Neural Collaborative Filtering, category: cs.IR, names: [NCF], topics: recommender system recommendation,
   authors: [Xiangnan He, Lizi Liao, Hanwang Zhang, Liqiang Nie, Xia Hu, Tat-Seng Chua], about: "사용자와 상품의 상호작용을 내적 대신 신경망으로 학습하는 추천 모델을 제안합니다."}
"1710.10903":
  {title: Graph Attention Networks, category: stat.ML, names: [GAT], topics: graph neural network,
   authors: [Petar Veličković, Guillem Cucurull, Arantxa Casanova, Adriana Romero, Pietro Liò, Yoshua Bengio], about: "이웃 노드마다 어텐션으로 서로 다른 가중치를 주어 정보를 모으는 그래프 신경망입니다."}
"1712.01815":
  {title: Mastering Chess and Shogi by Self-Play with a General Reinforcement Learning Algorithm, category: cs.AI, names: [AlphaZero], topics: game artificial intelligence,
   authors: [David Silver, Thomas Hubert, Julian Schrittwieser, others], about: "규칙 말고는 아무 지식 없이 자기 대국만으로 체스, 쇼기, 바둑에서 최강 프로그램을 넘어섰습니다."}
"1803.03635":
  {title: "The Lottery Ticket Hypothesis: Finding Sparse, Trainable Neural Networks", category: cs.LG, names: [Lottery Ticket], topics: pruning model compression,
   authors: [Jonathan Frankle, Michael Carbin], about: "큰 신경망 안에는 처음의 초기값으로 따로 학습해도 같은 성능을 내는 작은 부분망이 있다는 가설을 실험으로 뒷받침합니다."}
"1810.03993":
  {title: Model Cards for Model Reporting, category: cs.LG, names: [Model Cards], topics: AI ethics fairness bias transparency machine learning,
   authors: [Margaret Mitchell, Simone Wu, Andrew Zaldivar, others], about: "모델을 공개할 때 용도와 한계, 집단별 성능을 함께 적는 문서 양식을 제안합니다."}
"1810.04805":
  {title: "BERT: Pre-training of Deep Bidirectional Transformers for Language Understanding", category: cs.CL, names: [BERT, Masked Language Model], topics: fine-tuning natural language processing self-supervised learning,
   authors: [Jacob Devlin, Ming-Wei Chang, Kenton Lee, Kristina Toutanova], about: "가려진 단어를 앞뒤 문맥으로 맞히도록 트랜스포머를 사전 학습하고, 미세 조정만으로 여러 언어 이해 과제에서 당시 최고 성능을 냈습니다."}
"1812.04948":
  {title: A Style-Based Generator Architecture for Generative Adversarial Networks, category: cs.NE, names: [StyleGAN], topics: image generation face generative model,
   authors: [Tero Karras, Samuli Laine, Timo Aila], about: "층마다 스타일을 주입하는 생성자로 자세 같은 큰 속성과 세부 묘사를 따로 조절하며 고화질 얼굴을 만듭니다."}
"1905.11946":
  {title: "EfficientNet: Rethinking Model Scaling for Convolutional Neural Networks", category: cs.LG, names: [EfficientNet], topics: image classification computer vision,
   authors: [Mingxing Tan, Quoc V. Le], about: "깊이와 너비, 해상도를 일정한 비율로 함께 키워 적은 파라미터로 높은 정확도를 얻습니다."}
"1907.11692":
  {title: "RoBERTa: A Robustly Optimized BERT Pretraining Approach", category: cs.CL, names: [RoBERTa], topics: masked language model natural language processing,
   authors: [Yinhan Liu, Myle Ott, Naman Goyal, others], about: "구조는 그대로 두고 더 많은 데이터로 더 오래 학습하는 것만으로 BERT의 성능이 크게 오른다는 것을 보였습니다."}
"1908.10084":
  {title: "Sentence-BERT: Sentence Embeddings using Siamese BERT-Networks", category: cs.CL, names: [Sentence-BERT, SBERT], topics: semantic search similarity natural language processing,
   authors: [Nils Reimers, Iryna Gurevych], about: "BERT를 샴 구조로 미세 조정해, 코사인 유사도로 바로 비교할 수 있는 문장 임베딩을 만듭니다."}
"1910.01108":
  {title: "DistilBERT, a distilled version of BERT: smaller, faster, cheaper and lighter", category: cs.CL, names: [DistilBERT], topics: knowledge distillation model compression language model,
   authors: [Victor Sanh, Lysandre Debut, Julien Chaumond, Thomas Wolf], about: "사전 학습 단계에서 지식 증류를 적용해, BERT의 성능을 대부분 지키면서 더 작고 빠른 모델을 만들었습니다."}
"1910.10683":
  {title: Exploring the Limits of Transfer Learning with a Unified Text-to-Text Transformer, category: cs.LG, names: [T5], topics: language model pre-training natural language processing summarization,
   authors: [Colin Raffel, Noam Shazeer, Adam Roberts, others], about: "모든 언어 과제를 글을 넣어 글을 받는 형식으로 통일하고, 전이 학습의 여러 선택지를 체계적으로 비교합니다."}
"2001.08361":
  {title: Scaling Laws for Neural Language Models, category: cs.LG, names: [Scaling Law], topics: large language model,
   authors: [Jared Kaplan, Sam McCandlish, Tom Henighan, others], about: "언어 모델의 손실이 모델 크기, 데이터 양, 계산량에 대해 거듭제곱 법칙을 따른다는 것을 실험으로 보였습니다."}
"2002.05709":
  {title: A Simple Framework for Contrastive Learning of Visual Representations, category: cs.LG, names: [SimCLR], topics: self-supervised learning data augmentation computer vision,
   authors: [Ting Chen, Simon Kornblith, Mohammad Norouzi, Geoffrey Hinton], about: "같은 이미지를 다르게 변형한 두 장이 가까워지도록 학습해, 정답 없이도 좋은 시각 표현을 얻습니다."}
"2003.08934":
  {title: "NeRF: Representing Scenes as Neural Radiance Fields for View Synthesis", category: cs.CV, names: [NeRF], topics: 3D rendering computer vision,
   authors: [Ben Mildenhall, Pratul P. Srinivasan, Matthew Tancik, Jonathan T. Barron, Ravi Ramamoorthi, Ren Ng], about: "장면을 위치와 방향에서 색과 밀도를 내놓는 신경망으로 표현해, 찍지 않은 시점의 모습을 그려 냅니다."}
"2004.04906":
  {title: Dense Passage Retrieval for Open-Domain Question Answering, category: cs.CL, names: [DPR], topics: information retrieval semantic search embedding,
   authors: [Vladimir Karpukhin, Barlas Oğuz, Sewon Min, others], about: "질문과 문단을 각각 벡터로 바꾸는 두 인코더만으로 키워드 검색보다 정확하게 근거 문단을 찾습니다."}
"2005.08100":
  {title: "Conformer: Convolution-augmented Transformer for Speech Recognition", category: eess.AS, names: [Conformer], topics: audio,
   authors: [Anmol Gulati, James Qin, Chung-Cheng Chiu, others], about: "전체 문맥을 보는 트랜스포머에 가까운 구간을 보는 합성곱을 결합해 음성 인식 오류를 줄였습니다."}
"2005.11401":
  {title: Retrieval-Augmented Generation for Knowledge-Intensive NLP Tasks, category: cs.CL, names: [RAG], topics: question answering language model,
   authors: [Patrick Lewis, Ethan Perez, Aleksandra Piktus, others], about: "문서를 찾아오는 검색기와 생성 모델을 함께 학습해, 외부 지식에 근거한 더 사실적인 답을 만듭니다."}
"2005.12872":
  {title: End-to-End Object Detection with Transformers, category: cs.CV, names: [DETR], topics: computer vision,
   authors: [Nicolas Carion, Francisco Massa, Gabriel Synnaeve, Nicolas Usunier, Alexander Kirillov, Sergey Zagoruyko], about: "객체 탐지를 집합 예측 문제로 풀어, 앵커나 중복 제거 같은 수작업 단계를 없앴습니다."}
"2005.14165":
  {title: Language Models are Few-Shot Learners, category: cs.CL, names: [GPT, GPT-3, In-Context Learning], topics: large language model few-shot learning prompt natural language processing,
   authors: [Tom B. Brown, Benjamin Mann, Nick Ryder, others], about: "파라미터 1,750억 개의 GPT-3가 추가 학습 없이 프롬프트 속 예시 몇 개만으로 여러 과제를 푼다는 것을 보였습니다."}
"2006.11239":
  {title: Denoising Diffusion Probabilistic Models, category: cs.LG, names: [Diffusion Model, DDPM], topics: image generation generative model,
   authors: [Jonathan Ho, Ajay Jain, Pieter Abbeel], about: "이미지에 조금씩 더한 잡음을 거꾸로 걷어 내는 과정을 학습해 고품질 이미지를 생성합니다."}
"2006.11477":
  {title: "wav2vec 2.0: A Framework for Self-Supervised Learning of Speech Representations", category: cs.CL, names: [wav2vec], topics: speech recognition audio transformer,
   authors: [Alexei Baevski, Henry Zhou, Abdelrahman Mohamed, Michael Auli], about: "전사 없는 음성으로 먼저 표현을 학습해, 아주 적은 전사 데이터만으로도 음성 인식을 해냅니다."}
"2010.11929":
  {title: "An Image is Worth 16x16 Words: Transformers for Image Recognition at Scale", category: cs.CV, names: [Vision Transformer], topics: image classification computer vision,
   authors: [Alexey Dosovitskiy, Lucas Beyer, Alexander Kolesnikov, others], about: "이미지를 작은 조각으로 잘라 단어처럼 트랜스포머에 넣으면, 데이터가 충분할 때 합성곱 신경망 못지않은 성능이 난다는 것을 보였습니다."}
"2101.00190":
  {title: "Prefix-Tuning: Optimizing Continuous Prompts for Generation", category: cs.CL, names: [Prefix-Tuning], topics: parameter-efficient fine-tuning large language model,
   authors: [Xiang Lisa Li, Percy Liang], about: "언어 모델은 고정하고 입력 앞에 붙이는 짧은 연속 벡터만 학습해 전체 미세 조정에 가까운 성능을 냅니다."}
"2103.00020":
  {title: Learning Transferable Visual Models From Natural Language Supervision, category: cs.CV, names: [CLIP], topics: multimodal learning contrastive learning zero-shot computer vision,
   authors: [Alec Radford, Jong Wook Kim, Chris Hallacy, others], about: "이미지와 설명 글의 짝을 맞히도록 학습해, 따로 배우지 않은 분류 과제도 글로 지시해 풀 수 있게 합니다."}
"2103.14030":
  {title: "Swin Transformer: Hierarchical Vision Transformer using Shifted Windows", category: cs.CV, names: [Swin Transformer], topics: computer vision image classification,
   authors: [Ze Liu, Yutong Lin, Yue Cao, Han Hu, Yixuan Wei, Zheng Zhang, Stephen Lin, Baining Guo], about: "어텐션을 작은 창 안에서만 계산하고 층마다 창을 옮겨, 고해상도 이미지에도 쓸 수 있는 계층형 트랜스포머를 만들었습니다."}
"2106.09685":
  {title: "LoRA: Low-Rank Adaptation of Large Language Models", category: cs.CL, names: [LoRA], topics: parameter-efficient fine-tuning,
   authors: [Edward J. Hu, Yelong Shen, Phillip Wallis, Zeyuan Allen-Zhu, Yuanzhi Li, Shean Wang, Lu Wang, Weizhu Chen], about: "원래 가중치는 고정하고 작은 저랭크 행렬만 학습해, 추론 속도를 잃지 않으면서 미세 조정 비용을 크게 줄입니다."}
"2107.03374":
  {title: Evaluating Large Language Models Trained on Code, category: cs.LG, names: [Codex, HumanEval], topics: code generation benchmark GPT,
   authors: [Mark Chen, Jerry Tworek, Heewoo Jun, others], about: "공개 코드로 학습한 Codex와, 생성한 프로그램을 실제로 실행해 채점하는 HumanEval 벤치마크를 소개합니다."}
"2111.06377":
  {title: Masked Autoencoders Are Scalable Vision Learners, category: cs.CV, names: [Masked Autoencoder], topics: self-supervised learning vision transformer computer vision,
   authors: [Kaiming He, Xinlei Chen, Saining Xie, Yanghao Li, Piotr Dollár, Ross Girshick], about: "이미지 조각의 대부분을 가리고 복원하게 하는 자기 지도 학습으로 큰 비전 모델을 효율적으로 학습합니다."}
"2112.04359":
  {title: Ethical and social risks of harm from Language Models, category: cs.CL, names: [], topics: AI ethics safety bias fairness large language model,
   authors: [Laura Weidinger, John Mellor, Maribeth Rauh, others], about: "차별, 정보 유출, 허위 정보, 악용 등 대규모 언어 모델이 낳을 수 있는 위험을 분류하고 완화 방향을 논의합니다."}
"2112.10752":
  {title: High-Resolution Image Synthesis with Latent Diffusion Models, category: cs.CV, names: [Stable Diffusion], topics: text-to-image generation generative model,
   authors: [Robin Rombach, Andreas Blattmann, Dominik Lorenz, Patrick Esser, Björn Ommer], about: "픽셀 대신 압축된 잠재 공간에서 확산 모델을 돌려, 적은 계산으로 글에 맞는 고해상도 이미지를 생성합니다."}
"2201.11903":
  {title: Chain-of-Thought Prompting Elicits Reasoning in Large Language Models, category: cs.CL, names: [Chain-of-Thought], topics: prompt engineering,
   authors: [Jason Wei, Xuezhi Wang, Dale Schuurmans, others], about: "풀이 과정을 적은 예시 몇 개를 보여 주면 큰 언어 모델의 산술·상식 추론이 크게 나아진다는 것을 보였습니다."}
"2202.03629":
  {title: Survey of Hallucination in Natural Language Generation, category: cs.CL, names: [Hallucination], topics: large language model,
   authors: [Ziwei Ji, Nayeon Lee, Rita Frieske, others], about: "생성 모델이 근거 없는 내용을 지어내는 현상의 원인과 측정법, 완화 기법을 과제별로 정리한 서베이입니다."}
"2203.02155":
  {title: Training language models to follow instructions with human feedback, category: cs.CL, names: [InstructGPT, RLHF], topics: GPT alignment reinforcement learning instruction tuning large language model,
   authors: [Long Ouyang, Jeff Wu, Xu Jiang, others], about: "사람이 쓴 모범 답과 선호 순위로 GPT-3를 조정하면, 훨씬 작은 모델도 사람이 더 선호하는 답을 낸다는 것을 보였습니다."}
"2203.15556":
  {title: Training Compute-Optimal Large Language Models, category: cs.CL, names: [Chinchilla], topics: scaling law,
   authors: [Jordan Hoffmann, Sebastian Borgeaud, Arthur Mensch, others], about: "계산량이 정해져 있다면 모델 크기와 학습 토큰 수를 같은 비율로 늘려야 한다는 것을 보였습니다."}
"2205.14135":
  {title: "FlashAttention: Fast and Memory-Efficient Exact Attention with IO-Awareness", category: cs.LG, names: [FlashAttention], topics: transformer GPU,
   authors: [Tri Dao, Daniel Y. Fu, Stefano Ermon, Atri Rudra, Christopher Ré], about: "GPU 메모리를 읽고 쓰는 횟수를 줄여, 근사 없이 어텐션을 더 빠르고 적은 메모리로 계산합니다."}
"2210.03629":
  {title: "ReAct: Synergizing Reasoning and Acting in Language Models", category: cs.CL, names: [ReAct], topics: AI agent tool use large language model prompt,
   authors: [Shunyu Yao, Jeffrey Zhao, Dian Yu, Nan Du, Izhak Shafran, Karthik Narasimhan, Yuan Cao], about: "언어 모델이 생각과 행동(검색 등)을 번갈아 하게 해, 외부 정보를 확인하며 문제를 풀게 합니다."}
"2210.17323":
  {title: "GPTQ: Accurate Post-Training Quantization for Generative Pre-trained Transformers", category: cs.LG, names: [GPTQ], topics: model compression large language model,
   authors: [Elias Frantar, Saleh Ashkboos, Torsten Hoefler, Dan Alistarh], about: "다시 학습하지 않고도 대규모 언어 모델의 가중치를 3~4비트로 줄이면서 정확도를 거의 유지합니다."}
"2212.04356":
  {title: Robust Speech Recognition via Large-Scale Weak Supervision, category: eess.AS, names: [Whisper], topics: transformer multilingual audio,
   authors: [Alec Radford, Jong Wook Kim, Tao Xu, Greg Brockman, Christine McLeavey, Ilya Sutskever], about: "인터넷에서 모은 방대한 다국어 음성으로 학습해, 미세 조정 없이도 여러 환경에서 잘 듣는 음성 인식 모델을 만들었습니다."}
"2212.08073":
  {title: "Constitutional AI: Harmlessness from AI Feedback", category: cs.CL, names: [Constitutional AI], topics: alignment safety ethics large language model reinforcement learning,
   authors: [Yuntao Bai, Saurav Kadavath, Sandipan Kundu, others], about: "글로 적은 원칙에 따라 모델이 스스로 답을 비판하고 고치게 해, 유해성에 대한 사람의 라벨 없이 안전성을 높입니다."}
"2302.13971":
  {title: "LLaMA: Open and Efficient Foundation Language Models", category: cs.CL, names: [LLaMA], topics: large language model foundation model,
   authors: [Hugo Touvron, Thibaut Lavril, Gautier Izacard, others], about: "공개 데이터만으로 오래 학습한 비교적 작은 모델이 훨씬 큰 모델과 겨룰 수 있음을 보였습니다."}
"2303.08774":
  {title: GPT-4 Technical Report, category: cs.CL, names: [GPT-4], topics: large language model multimodal,
   authors: [OpenAI, others], about: "이미지와 글을 함께 입력받는 GPT-4의 시험·벤치마크 성적과 한계, 안전 조치를 보고합니다."}
"2304.02643":
  {title: Segment Anything, category: cs.CV, names: [Segment Anything], topics: image segmentation foundation model computer vision zero-shot,
   authors: [Alexander Kirillov, Eric Mintun, Nikhila Ravi, others], about: "점이나 상자로 가리키기만 하면 처음 보는 물체도 분할하는 모델과 대규모 마스크 데이터셋을 공개했습니다."}
"2304.08485":
  {title: Visual Instruction Tuning, category: cs.CV, names: [LLaVA], topics: multimodal learning large language model,
   authors: [Haotian Liu, Chunyuan Li, Qingyang Wu, Yong Jae Lee], about: "이미지 인코더와 언어 모델을 잇고 기계가 만든 지시 데이터로 조정해, 그림을 보며 대화하는 모델을 만들었습니다."}
"2305.14314":
  {title: "QLoRA: Efficient Finetuning of Quantized LLMs", category: cs.LG, names: [QLoRA], topics: LoRA quantization parameter-efficient fine-tuning,
   authors: [Tim Dettmers, Artidoro Pagnoni, Ari Holtzman, Luke Zettlemoyer], about: "4비트로 양자화한 모델 위에서 LoRA를 학습해, GPU 한 장으로도 아주 큰 언어 모델을 미세 조정합니다."}
"2305.18290":
  {title: "Direct Preference Optimization: Your Language Model is Secretly a Reward Model", category: cs.LG, names: [DPO], topics: RLHF alignment large language model,
   authors: [Rafael Rafailov, Archit Sharma, Eric Mitchell, Stefano Ermon, Christopher D. Manning, Chelsea Finn], about: "보상 모델과 강화 학습 없이, 간단한 분류 손실만으로 언어 모델을 사람의 선호에 맞춥니다."}
"2309.06180":
  {title: Efficient Memory Management for Large Language Model Serving with PagedAttention, category: cs.LG, names: [vLLM, PagedAttention], topics: KV cache inference,
   authors: [Woosuk Kwon, Zhuohan Li, Siyuan Zhuang, others], about: "KV 캐시를 운영체제의 페이지처럼 나눠 관리해 메모리 낭비를 줄이고 서빙 처리량을 높입니다."}
"2310.11511":
  {title: "Self-RAG: Learning to Retrieve, Generate, and Critique through Self-Reflection", category: cs.CL, names: [Self-RAG], topics: retrieval-augmented generation large language model,
   authors: [Akari Asai, Zeqiu Wu, Yizhong Wang, Avirup Sil, Hannaneh Hajishirzi], about: "언어 모델이 검색이 필요한 때를 스스로 판단하고, 찾은 문서와 자기 답을 평가하도록 학습합니다."}
"2312.00752":
  {title: "Mamba: Linear-Time Sequence Modeling with Selective State Spaces", category: cs.LG, names: [Mamba], topics: state space model language model,
   authors: [Albert Gu, Tri Dao], about: "입력에 따라 기억할 정보를 고르는 상태 공간 모델로, 어텐션 없이 길이에 비례하는 시간에 긴 시퀀스를 처리합니다."}
"2405.21060":
  {title: "Transformers are SSMs: Generalized Models and Efficient Algorithms Through Structured State Space Duality", category: cs.LG, names: [Mamba-2], topics: state space model,
   authors: [Tri Dao, Albert Gu], about: "상태 공간 모델과 어텐션이 수학적으로 맞닿아 있음을 보이고, 이를 이용해 더 빠른 Mamba-2를 설계합니다."}
"2407.21783":
  {title: The Llama 3 Herd of Models, category: cs.AI, names: [Llama 3], topics: large language model foundation model multilingual,
   authors: [Aaron Grattafiori, Abhimanyu Dubey, others], about: "다국어와 코딩, 추론, 도구 사용을 지원하는 Llama 3 모델군의 데이터와 학습 과정, 평가 결과를 자세히 공개합니다."}
"2501.12948":
  {title: "DeepSeek-R1: Incentivizing Reasoning Capability in LLMs via Reinforcement Learning", category: cs.CL, names: [DeepSeek-R1, DeepSeek], topics: chain-of-thought,
   authors: [DeepSeek-AI, others], about: "정답 여부를 보상으로 삼는 대규모 강화 학습으로 언어 모델이 길게 추론하고 스스로 검토하는 능력을 끌어냈습니다."}
