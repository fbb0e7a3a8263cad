"""Stats: the win-loss record, how it compares with the odds, and the dialog's tabs."""
