#include "ide/code-style.h"

#include <adwaita.h>

#include "base/util.h"

/* GtkSourceView puts this tag on each comment. Comments are the library's documentation, and the
 * schemes' own grey is too faint to read at length. */
#define COMMENT_TAG "gtksourceview:context-classes:comment"

void
loam_code_style_init (void)
{
  static gboolean done;

  if (done)
    return;
  done = TRUE;
  gtk_source_init ();
  gtk_source_language_manager_prepend_search_path (gtk_source_language_manager_get_default (),
                                                   "resource://" LOAM_RESOURCE_PATH
                                                   "/ide/language/");
}

static void
set_color (GtkSourceBuffer *buffer, const char *tag, const char *property, const char *color)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (GTK_TEXT_BUFFER (buffer));
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, color);
  g_object_set (gtk_text_tag_table_lookup (tags, tag), property, &rgba, NULL);
}

static void
follow_system (GtkSourceBuffer *buffer)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (buffer, gtk_source_style_scheme_manager_get_scheme (
                                                  gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "Adwaita-dark" : "Adwaita"));
  set_color (buffer, COMMENT_TAG, "foreground-rgba", dark ? "#9a9996" : "#6b6a70");
  set_color (buffer, "error", "underline-rgba", dark ? "#ff7b63" : "#e01b24");
  set_color (buffer, "error", "background-rgba", "rgba(224,27,36,0.15)");
  set_color (buffer, "warning", "underline-rgba", dark ? "#f8e45c" : "#e5a50a");
  set_color (buffer, "highlight", "background-rgba",
             dark ? "rgba(245,194,17,0.25)" : "rgba(246,211,45,0.4)");
}

void
loam_code_style_apply (GtkSourceBuffer *buffer)
{
  GtkTextBuffer *text = GTK_TEXT_BUFFER (buffer);

  gtk_text_buffer_create_tag (text, COMMENT_TAG, NULL);
  gtk_text_buffer_create_tag (text, "highlight", NULL);
  gtk_text_buffer_create_tag (text, "warning", "underline", PANGO_UNDERLINE_ERROR, NULL);
  gtk_text_buffer_create_tag (text, "error", "underline", PANGO_UNDERLINE_ERROR, NULL);
  gtk_source_buffer_set_language (
      buffer, gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (),
                                                        "loam-smalltalk"));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_system), buffer, G_CONNECT_SWAPPED);
  follow_system (buffer);
}
