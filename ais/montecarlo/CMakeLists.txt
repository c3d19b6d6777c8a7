taikai_bundled_ai(montecarlo montecarlo.cpp)
