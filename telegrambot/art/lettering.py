"""The words on the cards. Each card has a name and up to two lines, broken to suit its layout."""

DEATHNOTE_TITLE = {"ko": "데스노트", "en": "DEATH NOTE"}

DEATHNOTE_CARDS = {
    "ko": {
        "kira": ("키라", "데스노트의 주인", "L·니아·멜로를 제거하라"),
        "l": ("L", "다음 희생자를 추적해", "증거를 잡고 키라를 검거하라"),
        "near": ("니아", "살해를 무효화해", "증거를 잡고 키라를 검거하라"),
        "mello": ("멜로", "데스노트를 손에 넣어", "키라의 이름을 적어라"),
        "burned_mello": ("화상입은 멜로", "멜로의 뜻을 이어", "키라의 이름을 적어라"),
        "misa": ("미사", "키라를 아는 단 한 사람", "키라를 승리로 이끌어라"),
        "mikami": ("미카미", "키라의 노트를 빌려", "L과 니아를 심판하라"),
        "x": ("X", "누구의 편도 아닌 자", "끝까지 살아남아라"),
        "blood": ("블러드 카드", "노트에 이름이 적혔다", "그리고 심장이 멎었다"),
        "yellow": ("노란색 카드", "하마터면 죽을 뻔했다", "촛불은 아직 타고 있다"),
    },
    "en": {
        "kira": ("Kira", "The note is yours.", "Be rid of L, Near and Mello."),
        "l": ("L", "Trace the next victim.", "Find proof and arrest Kira."),
        "near": ("Near", "Block the killer’s hand.", "Find proof and arrest Kira."),
        "mello": ("Mello", "Get hold of a Death Note.", "Write Kira’s name in it."),
        "burned_mello": ("Burned Mello", "Finish what Mello began.", "Write down Kira’s name."),
        "misa": ("Misa", "You know who Kira is.", "See to it that Kira wins."),
        "mikami": ("Mikami", "Borrow Kira’s note.", "See L and Near both killed."),
        "x": ("X", "You take no side.", "Be in play at the very end."),
        "blood": ("Blood Card", "A name was written.", "A heart has stopped."),
        "yellow": ("Yellow Card", "Death passed close by.", "Your candle still burns."),
    },
}

PHANTOM_TITLE = {"ko": "트릭과 괴인", "en": "TRICKS AND THE PHANTOM"}

NO_EFFECT = {"ko": "효과 없음", "en": "No effect"}
PHANTOM_CARDS: dict[str, dict[int, tuple[str, ...]]] = {
    "ko": {
        1: ("괴인", "범인이 되지 않음 · 단서 색은 자유", "지목한 상대에게서 1점씩 뺏음"),
        2: ("바텐더", "정치인(10)이 용의자로", "남아 있으면 범인"),
        3: ("운반책", "나머지 카드가 모두", "5 이상이면 범인"),
        4: ("가게 주인", "갱스터(9)의 혐의를 벗김"),
        5: ("법의학자", "정치인(10)의 혐의를 벗김"),
        6: ("형사", "범인이면 낸 사람과", "맞힌 사람의 점수 2배"),
        7: ("사업가",),
        8: ("마담",),
        9: ("갱스터",),
        10: ("정치인",),
    },
    "en": {
        1: ("Phantom", "Never the culprit. Any colour.", "Takes 1 point from each accuser"),
        2: ("Bartender", "The culprit if the Politician (10)", "is still a suspect"),
        3: ("Courier", "The culprit if all other cards", "are 5 or higher"),
        4: ("Shop owner", "Clears the Gangster (9)"),
        5: ("Forensic scientist", "Clears the Politician (10)"),
        6: ("Detective", "As the culprit, doubles points", "for its player and its guessers"),
        7: ("Businessman",),
        8: ("Madam",),
        9: ("Gangster",),
        10: ("Politician",),
    },
}

CULPRIT_RULE = {
    "ko": ("범인 찾는 순서", "4·5로 혐의 벗기기 → 2·3의 조건 → 가장 높은 숫자"),
    "en": ("FINDING THE CULPRIT", "4 and 5 clear → check 2 and 3 → else the highest left"),
}

CLUE_NAMES = {
    "ko": {"yellow": "노랑", "red": "빨강", "blue": "파랑"},
    "en": {"yellow": "Yellow", "red": "Red", "blue": "Blue"},
}
