"""One character to a file. Each has draw(), which fills a medallion of 200×200 units."""
