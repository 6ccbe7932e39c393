"""Drawing with QtGui alone, so that one painter serves screen, paper and picture."""
