taikai_test(pairing USES pairing HOT)
