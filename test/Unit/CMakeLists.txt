find_package(GTest REQUIRED)

kerf_add_test_program(kerf-unit-tests
  BrickTest.cpp
  CheckerTest.cpp
  IndexTest.cpp
  PlannerTest.cpp
  RandomTask.cpp
  SelectionTest.cpp
  LINK KerfIndex KerfPlan GTest::gtest_main
)
