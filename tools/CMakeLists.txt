add_executable(korol-tune EXCLUDE_FROM_ALL tuner/fit.cpp tuner/main.cpp tuner/samples.cpp)
target_link_libraries(korol-tune PRIVATE korol_engine Boost::program_options fmt::fmt)
