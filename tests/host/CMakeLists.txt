taikai_test(host SANITIZED USES tournament)
add_dependencies(host_test ais faulty_ais)
