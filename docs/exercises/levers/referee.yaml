# A game that behaves right, and slips only in its wording, earns this much.
near_miss_credit: 0.8
key_words: [north, east, south, west]
