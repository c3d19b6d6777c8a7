taikai_test(config USES config)
