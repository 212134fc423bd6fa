find_package(Boost 1.81 REQUIRED CONFIG)

gomoku_add_folders()
