"""matplotlib scenes. Each draws from the state, on the screen and in exported files alike."""

from model.common.language import phrase

FORMATS = ("png", "svg", "pdf")
PLOTS = {
    "data": phrase("Data and model"),
    "cost": phrase("Cost"),
    "races": phrase("Races"),
    "sigmoid": phrase("Sigmoid"),
    "odds": phrase("Odds and log-odds"),
    "chances": phrase("Each row’s chance"),
    "landscape": phrase("Landscape"),
    "person": phrase("One person’s curves"),
    "roc": phrase("ROC curve"),
    "precision": phrase("Precision and recall"),
    "calibration": phrase("Calibration"),
    "effects": phrase("Effects"),
    "influence": phrase("Influential rows"),
    "tuning": phrase("Tuning"),
}
