//! Finds the smallest input that breaks a learner's solution.
