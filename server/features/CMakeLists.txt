gomoku_add_folders()
