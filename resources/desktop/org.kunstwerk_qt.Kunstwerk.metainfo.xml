<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kunstwerk_qt.Kunstwerk</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Kunstwerk</name>
  <summary>Stack transparent art cards into paintings</summary>
  <summary xml:lang="de">Leg durchsichtige Kunstkarten zu Gemälden übereinander</summary>
  <description>
    <p>A board game for one to five at one screen. Collect transparent art cards and stack three of them into a painting. The symbols that stay visible earn points.</p>
    <p xml:lang="de">Ein Brettspiel für eine bis fünf Personen an einem Bildschirm. Sammle durchsichtige Kunstkarten und leg je drei zu einem Gemälde übereinander. Die Symbole, die sichtbar bleiben, bringen Punkte.</p>
    <p>It has a tutorial, three levels of computer painter, two solo modes and a gallery of your pictures.</p>
    <p xml:lang="de">Dazu gibt es eine Einführung, drei Spielstärken des Computers, zwei Solovarianten und eine Galerie deiner Bilder.</p>
  </description>
  <launchable type="desktop-id">org.kunstwerk_qt.Kunstwerk.desktop</launchable>
  <provides>
    <binary>kunstwerk</binary>
    <mediatype>application/x-kunstwerk-game+json</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
