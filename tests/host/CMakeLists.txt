taikai_test(host SANITIZED LOADS_PLUGINS USES tournament)
add_dependencies(host_test ais faulty_ais)
