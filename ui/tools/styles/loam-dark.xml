<?xml version="1.0" encoding="UTF-8"?>
<!-- Adwaita's dark scheme, with comments bright enough to read at length: they are the library's
     documentation. -->
<style-scheme id="loam-dark" name="Loam Dark" parent-scheme="Adwaita-dark" version="1.0">
  <style name="loam-smalltalk:comment" foreground="#9a9996"/>
</style-scheme>
