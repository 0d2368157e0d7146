<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kunstwerk-game+json">
    <comment>Kunstwerk game</comment>
    <comment xml:lang="de">Kunstwerk-Partie</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.kunstwerk_qt.Kunstwerk"/>
    <glob pattern="*.kunstwerk.json" weight="60"/>
  </mime-type>
</mime-info>
