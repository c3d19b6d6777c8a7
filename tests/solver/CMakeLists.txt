taikai_test(solver USES sdk base HOT SANITIZED)
target_link_libraries(solver_test PRIVATE champion_training)
