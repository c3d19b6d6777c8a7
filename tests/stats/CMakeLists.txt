taikai_test(stats USES stats HOT)
