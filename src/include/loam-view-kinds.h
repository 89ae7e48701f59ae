/* Every kind of view node, a row each. docs/internals/extending.md says how to add one.
 *
 *   X (ID, name, widget, measure, width, height, traits, ...)
 *
 * ID makes LOAM_VIEW_ID. The name is the kind's in Smalltalk, in outlines and in JSON. The window
 * shows it with loam_WIDGET_class. Without a window, its size is that of measure_MEASURE() in
 * src/view/estimate.c, plus the width and height. The rest sets members of LoamViewKindInfo. The
 * comment names the fields of LoamView that the kind uses. */
#pragma once

/* clang-format off */
#define LOAM_VIEW_KINDS(X) \
  X (HEADING, "heading", label, text, 0, 0, IS (WORDS), .text_scale = 1.3) /* text */ \
  X (HERO, "hero", label, text, 16, 0, 0, .text_scale = 2.6) /* text */ \
  X (TEXT, "text", label, text, 0, 0, IS (WORDS)) /* text */ \
  X (CAPTION, "caption", label, text, 0, 0, IS (WORDS)) /* text */ \
  X (BADGE, "badge", label, text, 0, 0, IS (COMPACT)) /* text */ \
  X (MARKDOWN, "markdown", markdown, text, 0, 0, IS (WORDS)) /* text */ \
  X (CODE, "code", label, text, 24, 0, 0) /* text */ \
  X (PROPERTY, "property", property, property, 24, 0, IS (WORDS)) /* label, text */ \
  X (LINK, "link", link, label, 0, 0, IS (WORDS)) /* label; text is the URL */ \
  X (ICON, "icon", icon, nothing, 32, 32, IS (COMPACT)) /* icon */ \
  X (IMAGE, "image", image, image, 0, 0, IS (PICTURE)) /* bytes */ \
  /* A PDF: bytes are a picture of its first page, and id names the version of its file. */ \
  X (DOCUMENT, "document", document, image, 0, 40, IS (WIDE) | IS (TALL) | IS (WHOLE), \
     HOLDS (AMOUNT), .min = 1, .max = G_MAXINT, .before = " of ", .after = " pages") \
  X (NOTICE, "notice", label, text, 0, 0, 0) /* text: what Loam has to say, such as "cut off" */ \
  /* label is the title, and text the hint */ \
  X (EMPTY, "empty", empty, empty, 24, 40, IS (WIDE)) \
  X (FAILURE, "failure", failure, text, 24, 66, IS (CONTAINER)) /* text; children are remedies */ \
  X (SPINNER, "spinner", spinner, label, 0, 0, IS (COMPACT)) /* label */ \
  X (ROW, "row", box, row, 0, 0, IS (CONTAINER)) \
  X (COLUMN, "column", box, children, 0, 0, IS (CONTAINER) | IS (BOX)) /* The root is one. */ \
  X (PANEL, "panel", box, children, 24, 24, IS (CONTAINER) | IS (BOX) | IS (WIDE)) \
  X (SCROLL, "scroll", scroll, scrolled, 0, 0, IS (CONTAINER) | IS (BOX) | IS (WIDE) | IS (TALL)) \
  X (GRID, "grid", grid, children, 0, 0, IS (CONTAINER) | IS (WIDE) | IS (WHOLE), \
     HOLDS (AMOUNT), .min = 1, .max = 100, .before = " of ", .after = " columns") \
  X (EXPANDER, "expander", expander, label, 24, 0, IS (CONTAINER)) /* label */ \
  X (TABS, "tabs", tabs, tabs, 0, 42, IS (BOX) | IS (WIDE), .member = LOAM_VIEW_TAB) \
  X (TAB, "tab", box, children, 0, 0, IS (MEMBER) | IS (CONTAINER)) /* label */ \
  X (SPACER, "spacer", spacer, nothing, 0, 0, IS (WIDE) | IS (TALL)) \
  X (SEPARATOR, "separator", separator, nothing, 1, 1, 0) \
  X (BUTTON, "button", button, control, 44, 34, IS (CONTROL) | IS (BUTTON) | IS (COMPACT)) \
  /* A button that the window handles; text names what it does. */ \
  X (COMMAND, "command", button, control, 44, 34, \
     IS (CONTROL) | IS (BUTTON) | IS (COMPACT) | IS (TEXT_HIDDEN)) \
  /* A field that submits and clears itself. */ \
  X (PROMPT, "prompt", prompt, control, 180, 34, IS (CONTROL) | IS (WIDE), HOLDS (TEXT)) \
  X (FIELD, "field", field, control, 180, 34, \
     IS (CONTROL) | IS (FIELD) | IS (EDITED) | IS (BURST) | IS (WIDE), HOLDS (TEXT)) \
  X (TEXT_AREA, "textArea", text_area, nothing, 280, 140, \
     IS (CONTROL) | IS (FIELD) | IS (EDITED) | IS (BURST) | IS (WIDE) | IS (TALL), HOLDS (TEXT)) \
  /* Its children show the text until the user edits it. */ \
  X (EDITABLE, "editable", editable, children, 34, 8, \
     IS (CONTROL) | IS (CONTAINER) | IS (EDITED) | IS (TEXT_HIDDEN) | IS (WIDE), HOLDS (TEXT)) \
  X (NUMBER, "number", number, control, 120, 34, IS (CONTROL) | IS (FIELD) | IS (BURST), \
     HOLDS (NUMBER)) \
  X (CHECKBOX, "checkbox", toggle, control, 44, 34, IS (CONTROL) | IS (WORDS) | IS (COMPACT), \
     HOLDS (BOOLEAN)) \
  X (SWITCH, "switch", toggle, control, 60, 34, IS (CONTROL) | IS (FIELD), HOLDS (BOOLEAN)) \
  X (SLIDER, "slider", slider, control, 200, 55, IS (CONTROL) | IS (BURST) | IS (WIDE), \
     HOLDS (RANGE)) /* text is the value, formatted */ \
  X (CHOICE, "choice", choice, control, 180, 34, IS (CONTROL) | IS (FIELD), HOLDS (CHOICE)) \
  X (DATE, "date", date, control, 180, 34, IS (CONTROL) | IS (FIELD) | IS (BURST), HOLDS (DATE)) \
  X (TIME, "time", typed, control, 140, 34, IS (CONTROL) | IS (FIELD), HOLDS (TEXT)) \
  X (DURATION, "duration", typed, control, 120, 34, IS (CONTROL) | IS (FIELD), HOLDS (TEXT)) \
  X (RATING, "rating", rating, control, 140, 34, \
     IS (CONTROL) | IS (FIELD) | IS (BURST) | IS (WHOLE), HOLDS (RANGE)) \
  X (SEGMENTS, "segments", segments, options, 12, 34, IS (CONTROL), HOLDS (CHOICE)) \
  X (SEVERAL, "several", several, options, 0, 34, IS (CONTROL) | IS (FIELD), HOLDS (SEVERAL), \
     .strings = "options") \
  /* bytes are its picture; min is 1 if only a picture will do */ \
  X (FILE, "file", file, control, 180, 34, IS (CONTROL) | IS (FIELD), HOLDS (FILE)) \
  /* The strings of a field that is typed in are its unit and an example, or its range. */ \
  X (FORM, "form", form, form, 0, 34, IS (CONTROL) | IS (BOX) | IS (WIDE), HOLDS (FIELDS)) \
  X (LIST, "list", rows, scrolled, 0, 0, IS (BOX) | IS (WIDE) | IS (TALL), HOLDS (ROWS), \
     .member = LOAM_VIEW_ITEM) \
  X (TABLE, "table", rows, scrolled, 0, 34, IS (BOX) | IS (WIDE) | IS (TALL), HOLDS (ROWS), \
     .member = LOAM_VIEW_ITEM, .strings = "columns") /* Items have a child for each title. */ \
  /* A table that is edited. See loam-records.h. */ \
  X (RECORDS, "records", records, children, 0, 34, \
     IS (CONTAINER) | IS (BOX) | IS (WIDE) | IS (TALL)) \
  /* text is a file's name; its handler answers the picture that id names */ \
  X (THUMBNAIL, "thumbnail", thumbnail, text, 30, 0, 0) \
  X (ITEM, "item", item, row, 0, 0, IS (MEMBER) | IS (CONTAINER)) \
  /* min and max are its first and last days, since 1970; its series pairs days with numbers */ \
  X (HEATMAP, "heatmap", heatmap, heatmap, 0, 0, IS (CONTROL) | IS (WIDE) | IS (TEXT_HIDDEN), \
     HOLDS (DATE), .member = LOAM_VIEW_SERIES) \
  X (MAP, "map", map, nothing, 420, 300, IS (WIDE) | IS (TALL), .member = LOAM_VIEW_MARKER) \
  /* Both are parts of a map. Their numbers are latitudes and longitudes in turn. */ \
  X (MARKER, "marker", no, nothing, 0, 0, IS (MEMBER), HOLDS (NUMBERS)) /* label */ \
  X (ROUTE, "route", no, nothing, 0, 0, IS (MEMBER), HOLDS (NUMBERS)) \
  X (QR_CODE, "qrCode", qr_code, qr_code, 0, 0, IS (PICTURE)) /* text; bytes are all of it */ \
  X (CALENDAR, "calendar", agenda, nothing, 630, 505, IS (WIDE) | IS (TALL) | IS (TEXT_HIDDEN), \
     HOLDS (EVENTS)) \
  X (TIMELINE, "timeline", agenda, timeline, 630, 84, IS (WIDE) | IS (TALL), HOLDS (EVENTS)) \
  X (PROGRESS, "progress", progress, nothing, 150, 8, IS (WIDE), HOLDS (AMOUNT), .max = 1) \
  /* loam-chart.h says what the fields of a chart and its series mean. */ \
  X (CHART, "chart", chart, chart, 360, 30, IS (WIDE) | IS (TALL) | IS (TEXT_HIDDEN), \
     .member = LOAM_VIEW_SERIES, .strings = "categories") \
  X (SERIES, "series", no, nothing, 0, 0, IS (MEMBER) | IS (TEXT_HIDDEN), HOLDS (NUMBERS)) \
  X (DRAWING, "drawing", drawing, drawing, 0, 0, IS (PICTURE), HOLDS (NUMBERS), \
     .member = LOAM_VIEW_SHAPE) /* numbers are width and height */ \
  /* label names it; numbers, text, color; value is the line width, and step the font size */ \
  X (SHAPE, "shape", no, nothing, 0, 0, IS (MEMBER), HOLDS (NUMBERS), .max = 4000) \
  /* bytes are a score, as in loam-sound.h; text describes it */ \
  X (LOOP, "loop", no, nothing, 0, 0, IS (UNSEEN)) \
  X (TICK, "tick", no, nothing, 0, 0, IS (UNSEEN), HOLDS (AMOUNT), .min = 16, .max = G_MAXINT, \
     .before = " every ", .after = " ms") \
  X (KEY, "key", no, nothing, 0, 0, IS (UNSEEN) | IS (BURST)) /* label is the key's name */
/* clang-format on */
