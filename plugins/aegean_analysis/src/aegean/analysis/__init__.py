"""Search, concordance, statistics, plots and the HTML reader, over any corpus."""
