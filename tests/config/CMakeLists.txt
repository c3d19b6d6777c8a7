taikai_test(config LOADS_PLUGINS USES config)
