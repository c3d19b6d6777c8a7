taikai_test(stats USES stats sdk HOT)
