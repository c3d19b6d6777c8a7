taikai_test(analysis USES analysis HOT)
