<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>About Kunstwerk</source>
        <translation>Über Kunstwerk</translation>
    </message>
    <message>
        <source>A board game of transparent art cards, for one to five.</source>
        <translation>Ein Brettspiel mit durchsichtigen Kunstkarten, für eine bis fünf Personen.</translation>
    </message>
    <message>
        <source>It plays by the mechanics of the board game Canvas by Jeff Chin and Andrew Nerger (Road to Infamy Games), and is not affiliated with its publisher. Its pictures, titles, deck and texts are its own. The pictures are drawn by code that AI models wrote.</source>
        <translation>Die Spielmechanik stammt aus dem Brettspiel Canvas von Jeff Chin und Andrew Nerger (Road to Infamy Games); mit dessen Verlag hat Kunstwerk nichts zu tun. Bilder, Titel, Karten und Texte sind eigene. Die Bilder zeichnet ein Programm, das KI-Modelle geschrieben haben.</translation>
    </message>
    <message>
        <source>Code and pictures are under the MIT licence. It runs on Python {python} and Qt {qt}; Qt and PySide6 are under the LGPL.</source>
        <translation>Programm und Bilder stehen unter der MIT-Lizenz. Es läuft mit Python {python} und Qt {qt}; Qt und PySide6 stehen unter der LGPL.</translation>
    </message>
</context>
<context>
    <name>Accident</name>
    <message>
        <source>Kunstwerk has run into an unexpected error.</source>
        <translation>In Kunstwerk ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>Your game is saved. If the table misbehaves, restart.</source>
        <translation>Deine Partie ist gespeichert. Falls am Tisch etwas nicht stimmt, starte das Spiel neu.</translation>
    </message>
    <message>
        <source>For a bug report, the details are in:</source>
        <translation>Die Einzelheiten für einen Fehlerbericht stehen hier:</translation>
    </message>
</context>
<context>
    <name>Achievement</name>
    <message>
        <source>First Brushstroke</source>
        <translation>Erster Pinselstrich</translation>
    </message>
    <message>
        <source>Finish a painting.</source>
        <translation>Werte ein Gemälde.</translation>
    </message>
    <message>
        <source>Art for Art’s Sake</source>
        <translation>Brotlose Kunst</translation>
    </message>
    <message>
        <source>Finish a painting that earns no ribbon.</source>
        <translation>Werte ein Gemälde, das kein Abzeichen bringt.</translation>
    </message>
    <message>
        <source>Whatever It Costs</source>
        <translation>Koste es, was es wolle</translation>
    </message>
    <message>
        <source>Pay four tokens for a card.</source>
        <translation>Zahle vier Marker für eine Karte.</translation>
    </message>
    <message>
        <source>Best in Show</source>
        <translation>Erster Preis</translation>
    </message>
    <message>
        <source>Win a game against others.</source>
        <translation>Gewinne eine Partie gegen andere.</translation>
    </message>
    <message>
        <source>Well Decorated</source>
        <translation>Hochdekoriert</translation>
    </message>
    <message>
        <source>Earn four ribbons with one painting.</source>
        <translation>Hol vier Abzeichen mit einem Gemälde.</translation>
    </message>
    <message>
        <source>Top of the Table</source>
        <translation>Ausgereizt</translation>
    </message>
    <message>
        <source>Hold all the ribbons that a scoring card allows.</source>
        <translation>Hol alle Abzeichen, die eine Wertungskarte hergibt.</translation>
    </message>
    <message>
        <source>Kissed by the Muse</source>
        <translation>Von der Muse geküsst</translation>
    </message>
    <message>
        <source>Collect four tokens from one card.</source>
        <translation>Nimm eine Karte, auf der vier Marker liegen.</translation>
    </message>
    <message>
        <source>Less Is More</source>
        <translation>Weniger ist mehr</translation>
    </message>
    <message>
        <source>Earn a ribbon with only two swatches showing.</source>
        <translation>Hol ein Abzeichen mit nur zwei sichtbaren Farbklecksen.</translation>
    </message>
    <message>
        <source>Talent Spotted</source>
        <translation>Entdeckt</translation>
    </message>
    <message>
        <source>Score 30 points alone, with four scoring cards.</source>
        <translation>Erreiche solo mit vier Wertungskarten 30 Punkte.</translation>
    </message>
    <message>
        <source>Brimming with Ideas</source>
        <translation>Voller Ideen</translation>
    </message>
    <message>
        <source>Hold ten tokens at once.</source>
        <translation>Besitze zehn Marker auf einmal.</translation>
    </message>
    <message>
        <source>No Room Left</source>
        <translation>Wimmelbild</translation>
    </message>
    <message>
        <source>Finish a painting that shows eight elements.</source>
        <translation>Werte ein Gemälde, das acht Elemente zeigt.</translation>
    </message>
    <message>
        <source>Full Palette</source>
        <translation>Volle Palette</translation>
    </message>
    <message>
        <source>Satisfy all four scoring cards with one painting.</source>
        <translation>Erfülle alle vier Wertungskarten mit einem Gemälde.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Finish ten games.</source>
        <translation>Spiele zehn Partien zu Ende.</translation>
    </message>
    <message>
        <source>Grey Eminence</source>
        <translation>Graue Eminenz</translation>
    </message>
    <message>
        <source>Earn five bonus ribbons with one painting.</source>
        <translation>Hol fünf Bonusabzeichen mit einem Gemälde.</translation>
    </message>
    <message>
        <source>All of a Piece</source>
        <translation>Aus einem Guss</translation>
    </message>
    <message>
        <source>Earn a ribbon for Uniformity.</source>
        <translation>Hol ein Abzeichen für Einheitlichkeit.</translation>
    </message>
    <message>
        <source>Found Objects</source>
        <translation>Fundstücke</translation>
    </message>
    <message>
        <source>Score 30 points without ever paying a token.</source>
        <translation>Erreiche 30 Punkte, ohne je einen Marker zu zahlen.</translation>
    </message>
    <message>
        <source>Talk of the Town</source>
        <translation>Stadtgespräch</translation>
    </message>
    <message>
        <source>Win a game of five players.</source>
        <translation>Gewinne eine Partie zu fünft.</translation>
    </message>
    <message>
        <source>By a Bristle</source>
        <translation>Um ein Pinselhaar</translation>
    </message>
    <message>
        <source>Win a tie by having more tokens.</source>
        <translation>Gewinne bei Gleichstand dank deiner Marker.</translation>
    </message>
    <message>
        <source>Magnum Opus</source>
        <translation>Hauptwerk</translation>
    </message>
    <message>
        <source>Finish a painting worth 20 points.</source>
        <translation>Werte ein Gemälde, das 20 Punkte bringt.</translation>
    </message>
    <message>
        <source>On Commission</source>
        <translation>Auftragsarbeiten</translation>
    </message>
    <message>
        <source>Reach the solo goal of five scenarios.</source>
        <translation>Erreiche das Soloziel von fünf Szenarien.</translation>
    </message>
    <message>
        <source>A Sketch a Day</source>
        <translation>Tägliche Übung</translation>
    </message>
    <message>
        <source>Finish the daily puzzles of seven days.</source>
        <translation>Löse sieben Tagespuzzles.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Studienreise</translation>
    </message>
    <message>
        <source>Paint on 20 different backgrounds.</source>
        <translation>Male auf 20 verschiedenen Hintergründen.</translation>
    </message>
    <message>
        <source>Every School</source>
        <translation>Alle Schulen</translation>
    </message>
    <message>
        <source>Earn a ribbon for each of the 13 scoring cards.</source>
        <translation>Hol für jede der 13 Wertungskarten ein Abzeichen.</translation>
    </message>
    <message>
        <source>Not a Stroke Too Many</source>
        <translation>Kein Strich zu viel</translation>
    </message>
    <message>
        <source>Score 35 points, taking only nine cards.</source>
        <translation>Erreiche 35 Punkte mit nur neun genommenen Karten.</translation>
    </message>
    <message>
        <source>Showered with Honours</source>
        <translation>Mit Ehren überhäuft</translation>
    </message>
    <message>
        <source>Earn seven ribbons with one painting.</source>
        <translation>Hol sieben Abzeichen mit einem Gemälde.</translation>
    </message>
    <message>
        <source>Complete Works</source>
        <translation>Gesamtwerk</translation>
    </message>
    <message>
        <source>Paint with all 60 art cards.</source>
        <translation>Male mit allen 60 Kunstkarten.</translation>
    </message>
    <message>
        <source>Triptych</source>
        <translation>Triptychon</translation>
    </message>
    <message>
        <source>Fill the tables of three scoring cards in one game.</source>
        <translation>Reize in einer Partie drei Wertungskarten aus.</translation>
    </message>
    <message>
        <source>Vincent’s Equal</source>
        <translation>Vincent ebenbürtig</translation>
    </message>
    <message>
        <source>Score 45 points alone with Vincent, with four scoring cards.</source>
        <translation>Erreiche beim Malen mit Vincent 45 Punkte, mit vier Wertungskarten.</translation>
    </message>
    <message>
        <source>Solitary Genius</source>
        <translation>Einsames Genie</translation>
    </message>
    <message>
        <source>Score 45 points in a Solo Puzzle with four scoring cards.</source>
        <translation>Erreiche 45 Punkte in einem Solopuzzle mit vier Wertungskarten.</translation>
    </message>
    <message>
        <source>Retrospective</source>
        <translation>Retrospektive</translation>
    </message>
    <message>
        <source>Reach the solo goal of 15 scenarios.</source>
        <translation>Erreiche das Soloziel von 15 Szenarien.</translation>
    </message>
    <message>
        <source>Sold!</source>
        <translation>Verkauft!</translation>
    </message>
    <message>
        <source>Win a commission.</source>
        <translation>Erfülle einen Auftrag.</translation>
    </message>
    <message>
        <source>Court Painter</source>
        <translation>Hofmalerei</translation>
    </message>
    <message>
        <source>Win three commissions in one game.</source>
        <translation>Erfülle drei Aufträge in einer Partie.</translation>
    </message>
    <message>
        <source>In Great Demand</source>
        <translation>Heiß begehrt</translation>
    </message>
    <message>
        <source>Win the commissions of all 15 patrons.</source>
        <translation>Erfülle alle 15 Aufträge.</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>Kehrseite</translation>
    </message>
    <message>
        <source>Finish a painting with a turned card.</source>
        <translation>Werte ein Gemälde mit einer umgedrehten Karte.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Turn a card over in all three paintings of a game.</source>
        <translation>Dreh in allen drei Gemälden einer Partie eine Karte um.</translation>
    </message>
    <message>
        <source>Turning Point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Add 15 points to a stack by turning a card over.</source>
        <translation>Hol 15 Punkte mehr heraus, indem du eine Karte umdrehst.</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>Attic</source>
        <translation>Dachboden</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>Canal</source>
        <translation>Gracht</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Dächer</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Morgenrot</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>Lavendel</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Moor</source>
        <translation>Moor</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Nordlicht</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>Riff</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Weltall</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Reisterrassen</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Theater</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up records, unfinished games, own cards and settings</source>
        <translation>Ergebnisse, angefangene Partien, eigene Karten und Einstellungen sichern</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Es wurde keine Sicherung erstellt.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Es wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>Close the game in the other window first.</source>
        <translation>Schließ zuerst die Partie im anderen Fenster.</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Vor dem Wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere Person</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the backup of {day}?</source>
        <translation>Die Sicherung vom {day} wiederherstellen?</translation>
    </message>
    <message>
        <source>It replaces the records, unfinished games, own cards and settings on this computer. A copy of those is kept.</source>
        <translation>Sie ersetzt die Ergebnisse, angefangenen Partien, eigenen Karten und Einstellungen auf diesem Computer. Von ihnen bleibt eine Kopie erhalten.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup could not be restored in full.</source>
        <translation>Die Sicherung ließ sich nicht vollständig wiederherstellen.</translation>
    </message>
    <message>
        <source>What was here before is kept as:</source>
        <translation>Der vorherige Stand bleibt hier erhalten:</translation>
    </message>
    <message>
        <source>Kunstwerk backups (*.kunstwerk-backup);;All files (*)</source>
        <translation>Kunstwerk-Sicherungen (*.kunstwerk-backup);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The backup is saved.</source>
        <translation>Die Sicherung ist gespeichert.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>View large</source>
        <translation>Groß ansehen</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>zur Probe</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Meister</translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message>
        <source>Start over…</source>
        <translation>Von vorn …</translation>
    </message>
    <message>
        <source>Frames: {earned} of {all}</source>
        <translation>Rahmen: {earned} von {all}</translation>
    </message>
    <message>
        <source>{earned} of {all} stars</source>
        <translation>{earned} von {all} Sternen</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Karriere</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s)</source>
        <translation>
            <numerusform>Noch %n Stern</numerusform>
            <numerusform>Noch %n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Gehört dir</translation>
    </message>
    <message>
        <source>Stars earn frames. View a painting large to choose its frame.</source>
        <translation>Sterne bringen Rahmen. Du wählst sie in der Großansicht eines Gemäldes.</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Noch gesperrt</translation>
    </message>
    <message>
        <source>See the end of this chapter again</source>
        <translation>Das Ende dieses Kapitels noch einmal ansehen</translation>
    </message>
    <message>
        <source>Frame: {name}</source>
        <translation>Rahmen: {name}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>A new frame for your gallery: {frame}</source>
        <translation>Ein neuer Rahmen für deine Galerie: {frame}</translation>
    </message>
    <message>
        <source>The museum opens its doors for you!</source>
        <translation>Das Museum öffnet dir seine Türen!</translation>
    </message>
    <message>
        <source>The chapter is complete!</source>
        <translation>Das Kapitel ist geschafft!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Als Nächstes: {title}</translation>
    </message>
    <message>
        <source>The second and third star count only with the first.</source>
        <translation>Den zweiten und dritten Stern gibt es nur zusammen mit dem ersten.</translation>
    </message>
    <message>
        <source>The Street Market</source>
        <translation>Der Straßenmarkt</translation>
    </message>
    <message>
        <source>The Harbour Studios</source>
        <translation>Die Hafenateliers</translation>
    </message>
    <message>
        <source>The Patrons’ Hill</source>
        <translation>Der Hügel der Mäzene</translation>
    </message>
    <message>
        <source>The Great Museum</source>
        <translation>Das Große Museum</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Tipp: {tip}</translation>
    </message>
    <message>
        <source>Trying again is free.</source>
        <translation>Ein neuer Versuch kostet nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Trying again is free. After %n more attempt(s) the finale opens anyway.</source>
        <translation>
            <numerusform>Ein neuer Versuch kostet nichts. Noch %n Versuch, dann öffnet sich das Finale auch so.</numerusform>
            <numerusform>Ein neuer Versuch kostet nichts. Noch %n Versuche, dann öffnet sich das Finale auch so.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have not given up, so the finale is open.</source>
        <translation>Du hast nicht aufgegeben: Das Finale ist offen.</translation>
    </message>
    <message numerus="yes">
        <source>Trying again is free. After %n more attempt(s) the next stage opens anyway.</source>
        <translation>
            <numerusform>Ein neuer Versuch kostet nichts. Noch %n Versuch, dann öffnet sich die nächste Etappe auch so.</numerusform>
            <numerusform>Ein neuer Versuch kostet nichts. Noch %n Versuche, dann öffnet sich die nächste Etappe auch so.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have not given up, so the next stage is open.</source>
        <translation>Du hast nicht aufgegeben: Die nächste Etappe ist offen.</translation>
    </message>
    <message>
        <source>You pack your box. The baker brings a cake, Otto a piece of string that he will want back, and Pippa draws a chalk arrow all the way to the harbour. “Your corner stays yours,” she says. “I’ll tell everybody.”</source>
        <translation>Du packst deine Schachtel. Die Bäckerin bringt einen Kuchen, Otto ein Stück Schnur, das er wiederhaben will, und Pippa malt einen Kreidepfeil bis hinunter zum Hafen. „Deine Ecke bleibt deine“, sagt sie. „Ich sag’s allen.“</translation>
    </message>
    <message>
        <source>The roof is mended, now that you are leaving. Carmen paints your door red as a farewell, and Aurelio orders a band that somebody else will pay for. Up on the hill, a window is lit for you.</source>
        <translation>Jetzt, wo du gehst, ist das Dach geflickt. Carmen streicht zum Abschied deine Tür rot, und Aurelio bestellt eine Kapelle, die jemand anders bezahlen wird. Oben auf dem Hügel brennt schon ein Licht für dich.</translation>
    </message>
    <message>
        <source>There is no wall left on the hill without a picture of yours, and no dog that you have not painted. You could stay here and be comfortable. But from the last terrace you can see the dome.</source>
        <translation>Auf dem Hügel gibt es keine Wand mehr ohne ein Bild von dir und keinen Hund, den du nicht gemalt hast. Du könntest bleiben und es bequem haben. Aber von der letzten Terrasse aus sieht man die Kuppel.</translation>
    </message>
    <message>
        <source>The doors open, and there they all are: the pictures from the market, the harbour and the hill, and everybody who ever sat across from you. You came with a box of clear cards and no name at all. Now it is on the wall.</source>
        <translation>Die Türen gehen auf, und alle sind da: die Bilder vom Markt, vom Hafen und vom Hügel und alle, die dir je gegenübersaßen. Du kamst mit einer Schachtel durchsichtiger Karten, und niemand kannte dich. Jetzt steht dein Name an der Wand.</translation>
    </message>
    <message>
        <source>I said you could stay. I didn’t mean in a museum!</source>
        <translation>Ich hab gesagt, du darfst bleiben. Aber doch nicht im Museum!</translation>
    </message>
    <message>
        <source>The frames are from me. No, put your purse away.</source>
        <translation>Die Rahmen sind von mir. Nein, lass dein Geld stecken.</translation>
    </message>
    <message>
        <source>Not enough red. I am crying anyway.</source>
        <translation>Zu wenig Rot. Ich weine trotzdem.</translation>
    </message>
    <message>
        <source>I came back for my hat. Keep it. It suits you.</source>
        <translation>Ich wollte meinen Hut holen. Behalt ihn. Er steht dir.</translation>
    </message>
    <message>
        <source>Priceless! And for once, not just for me.</source>
        <translation>Unbezahlbar! Und diesmal nicht nur für mich.</translation>
    </message>
    <message>
        <source>I shall steal nothing. Everybody would know.</source>
        <translation>Hier klaue ich nichts. Das würde jeder merken.</translation>
    </message>
    <message>
        <source>Now the next one. The tea is hot.</source>
        <translation>Und nun das nächste. Der Tee ist heiß.</translation>
    </message>
    <message>
        <source>Against {names}</source>
        <translation>Gegen {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gewinne die Partie</translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Erreiche %n Punkt</numerusform>
            <numerusform>Erreiche %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Star still to earn: {terms}</source>
        <translation>Dieser Stern fehlt noch: {terms}</translation>
    </message>
    <message>
        <source>Star earned: {terms}</source>
        <translation>Stern verdient: {terms}</translation>
    </message>
    <message>
        <source>No stars ({aids})</source>
        <translation>Keine Sterne ({aids})</translation>
    </message>
    <message>
        <source>Gilt</source>
        <translation>Goldleiste</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Treibholz</translation>
    </message>
    <message>
        <source>Blue tiles</source>
        <translation>Blaue Kacheln</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Efeu</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Sternenlicht</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message numerus="yes">
        <source>For %n star(s) in the career</source>
        <translation>
            <numerusform>Für %n Stern in der Karriere</numerusform>
            <numerusform>Für %n Sterne in der Karriere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n ribbon(s) for {card}</source>
        <translation>
            <numerusform>Hol %n Abzeichen für {card}</numerusform>
            <numerusform>Hol %n Abzeichen für {card}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n grey ribbon(s)</source>
        <translation>
            <numerusform>Hol %n graues Abzeichen</numerusform>
            <numerusform>Hol %n graue Abzeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn ribbons in %n colour(s)</source>
        <translation>
            <numerusform>Hol Abzeichen in %n Farbe</numerusform>
            <numerusform>Hol Abzeichen in %n Farben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with one painting</source>
        <translation>
            <numerusform>%n Punkt mit einem Gemälde</numerusform>
            <numerusform>%n Punkte mit einem Gemälde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with every painting</source>
        <translation>
            <numerusform>%n Punkt mit jedem Gemälde</numerusform>
            <numerusform>%n Punkte mit jedem Gemälde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ribbon(s) with one painting</source>
        <translation>
            <numerusform>%n Abzeichen mit einem Gemälde</numerusform>
            <numerusform>%n Abzeichen mit einem Gemälde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End with %n token(s)</source>
        <translation>
            <numerusform>Behalte %n Marker bis zum Ende</numerusform>
            <numerusform>Behalte %n Marker bis zum Ende</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Gewinne mit %n Punkt Vorsprung</numerusform>
            <numerusform>Gewinne mit %n Punkten Vorsprung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n commission(s)</source>
        <translation>
            <numerusform>Erfülle %n Auftrag</numerusform>
            <numerusform>Erfülle %n Aufträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a card in %n painting(s)</source>
        <translation>
            <numerusform>Dreh in %n Gemälde eine Karte um</numerusform>
            <numerusform>Dreh in %n Gemälden eine Karte um</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage {number}</source>
        <translation>Etappe {number}</translation>
    </message>
    <message>
        <source>Start this stage over? Your unfinished attempt is deleted.</source>
        <translation>Diese Etappe von vorn beginnen? Dein angefangener Versuch wird gelöscht.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>The Great Museum presents: {name}</source>
        <translation>Das Große Museum zeigt: {name}</translation>
    </message>
    <message>
        <source>{chapter}: the end of chapter {number}</source>
        <translation>{chapter}: Ende von Kapitel {number}</translation>
    </message>
    <message>
        <source>See the review</source>
        <translation>Zum Rückblick</translation>
    </message>
    <message>
        <source>It opens with a star in stage {number}, or after three attempts there.</source>
        <translation>Öffnet sich mit einem Stern oder nach drei Versuchen in Etappe {number}.</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Save as picture…</source>
        <translation>Als Bild speichern …</translation>
    </message>
    <message>
        <source>Hide the swatches</source>
        <translation>Farbkleckse ausblenden</translation>
    </message>
    <message>
        <source>Show the swatches</source>
        <translation>Farbkleckse einblenden</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Postcard</source>
        <translation>Postkarte</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Play each puzzle on its own day, and it grows.</source>
        <translation>Spiel jeden Tag das neue Puzzle, dann wächst deine Serie.</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
    <message numerus="yes">
        <source>Your longest streak: %n day(s)</source>
        <translation>
            <numerusform>Deine längste Serie: %n Tag</numerusform>
            <numerusform>Deine längste Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Begin a new streak</source>
        <translation>Starte eine neue Serie</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Play today’s puzzle</source>
        <translation>Heutiges Puzzle spielen</translation>
    </message>
    <message>
        <source>Catch up on this day</source>
        <translation>Diesen Tag nachholen</translation>
    </message>
    <message>
        <source>The result is on the clipboard.</source>
        <translation>Das Ergebnis ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>You have seen these cards before, so it earns no medal.</source>
        <translation>Du kennst diese Karten schon, daher gibt es keine Medaille.</translation>
    </message>
    <message>
        <source>It can still earn its medal, but not add to a streak.</source>
        <translation>Die Medaille ist noch zu haben. Für die Serie zählt es nicht.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>No medal this time</source>
        <translation>Diesmal ohne Medaille</translation>
    </message>
    <message>
        <source>There is no higher medal.</source>
        <translation>Mehr als Gold geht nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of {medal}</source>
        <translation>
            <numerusform>%n Punkt fehlte zu {medal}</numerusform>
            <numerusform>%n Punkte fehlten zu {medal}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to {medal}</source>
        <translation>
            <numerusform>Noch %n Punkt bis {medal}</numerusform>
            <numerusform>Noch %n Punkte bis {medal}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) are possible</source>
        <translation>
            <numerusform>%n Punkt ist möglich</numerusform>
            <numerusform>%n Punkte sind möglich</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Easel</name>
    <message>
        <source>Background: {name}</source>
        <translation>Hintergrund: {name}</translation>
    </message>
    <message>
        <source>Choose another background</source>
        <translation>Anderen Hintergrund wählen</translation>
    </message>
    <message>
        <source>Choose a background. It never changes the score.</source>
        <translation>Wähle einen Hintergrund. An den Punkten ändert er nichts.</translation>
    </message>
    <message>
        <source>Lay three cards here</source>
        <translation>Leg hier drei Karten ab</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>Swap these two layers</source>
        <translation>Diese beiden Ebenen tauschen</translation>
    </message>
    <message>
        <source>On the right: the ribbons and points that the easel would add</source>
        <translation>Rechts steht, wie viele Abzeichen und Punkte das Gemälde brächte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Endwertung</translation>
    </message>
    <message>
        <source>Take “{title}” for free</source>
        <translation>„{title}“ gratis nehmen</translation>
    </message>
    <message>
        <source>Take “{title}” for {price}</source>
        <translation>„{title}“ für {price} nehmen</translation>
    </message>
    <message>
        <source>Finish painting</source>
        <translation>Gemälde werten</translation>
    </message>
    <message>
        <source>Best arrangement</source>
        <translation>Beste Anordnung</translation>
    </message>
    <message>
        <source>No arrangement earns more than this one: {points}.</source>
        <translation>Keine Anordnung bringt mehr als diese: {points}.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Give it a title of your own</source>
        <translation>Gib ihm einen eigenen Titel</translation>
    </message>
    <message>
        <source>Lays the three cards that earn the most points now.</source>
        <translation>Legt die drei Karten auf, die gerade die meisten Punkte bringen.</translation>
    </message>
    <message>
        <source>Hidden by a card above</source>
        <translation>Von einer Karte darüber verdeckt</translation>
    </message>
</context>
<context>
    <name>Element</name>
    <message>
        <source>hue</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>tone</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Element: {element}</source>
        <translation>Element: {element}</translation>
    </message>
    <message>
        <source>Bonus: one grey ribbon for each visible {element}</source>
        <translation>Bonus: ein Bonusabzeichen für jede sichtbare {element}</translation>
    </message>
</context>
<context>
    <name>Exhibition</name>
    <message>
        <source>Save as picture…</source>
        <translation>Als Bild speichern …</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern …</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The painting is on its way to the printer.</source>
        <translation>Das Gemälde ist auf dem Weg zum Drucker.</translation>
    </message>
    <message>
        <source>The painting could not be printed.</source>
        <translation>Das Gemälde ließ sich nicht drucken.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Gespeichert als „{file}“.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” was not saved.</source>
        <translation>„{file}“ wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save this game first? Otherwise its latest moves are lost.</source>
        <translation>Diese Partie vorher speichern? Sonst gehen die letzten Züge verloren.</translation>
    </message>
    <message>
        <source>This game was played on after the file was saved.</source>
        <translation>Diese Partie wurde nach dem Speichern noch weitergespielt.</translation>
    </message>
    <message>
        <source>Going back counts as an undo.</source>
        <translation>Gehst du dorthin zurück, gilt das als zurückgenommener Zug.</translation>
    </message>
    <message>
        <source>Go on at move {number}</source>
        <translation>Bei Zug {number} weiterspielen</translation>
    </message>
    <message>
        <source>Open the file at move {number}</source>
        <translation>Datei bei Zug {number} öffnen</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>„{file}“ gibt es schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>Diese Partie ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>“{file}” has changed since it was opened or saved here.</source>
        <translation>„{file}“ wurde geändert, seit du die Datei hier geöffnet oder gespeichert hast.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern …</translation>
    </message>
    <message>
        <source>With its notes, the file would be larger than 1 MiB.</source>
        <translation>Mit ihren Notizen wäre die Datei größer als 1 MiB.</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>Ohne Notizen speichern</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened.</source>
        <translation>„{file}“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The game cannot be saved automatically. To keep it, save it somewhere else.</source>
        <translation>Die Partie lässt sich nicht automatisch speichern. Speichere sie woanders, wenn du sie behalten willst.</translation>
    </message>
    <message>
        <source>Kunstwerk games (*.json *.JSON);;All files (*)</source>
        <translation>Kunstwerk-Partien (*.json *.JSON);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Eine unlesbare Partie</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the unfinished game “{name}” for good?</source>
        <translation>Die angefangene Partie „{name}“ endgültig löschen?</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Angefangene Partien</translation>
    </message>
</context>
<context>
    <name>FreePainting</name>
    <message>
        <source>Choose a background</source>
        <translation>Wähle einen Hintergrund</translation>
    </message>
    <message>
        <source>{used} of {all} cards played</source>
        <translation>{used} von {all} Karten gespielt</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save or print…</source>
        <translation>Speichern, drucken …</translation>
    </message>
    <message>
        <source>It is in the gallery</source>
        <translation>Hängt in der Galerie</translation>
    </message>
    <message>
        <source>Hang in the gallery</source>
        <translation>In die Galerie hängen</translation>
    </message>
    <message numerus="yes">
        <source>in %n painting(s)</source>
        <translation>
            <numerusform>in %n Gemälde</numerusform>
            <numerusform>in %n Gemälden</numerusform>
        </translation>
    </message>
    <message>
        <source>not painted with yet</source>
        <translation>noch nie damit gemalt</translation>
    </message>
    <message>
        <source>Free painting</source>
        <translation>Freies Malen</translation>
    </message>
    <message>
        <source>Drag three cards here</source>
        <translation>Zieh drei Karten hierher</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>They pay for skipping cards in the market, and break a tie.</source>
        <translation>Mit Markern überspringst du Karten im Vorrat. Bei Gleichstand gewinnt, wer mehr hat.</translation>
    </message>
    <message>
        <source>Drop here to put it back</source>
        <translation>Hier ablegen: zurück auf die Hand</translation>
    </message>
    <message numerus="yes">
        <source>Drop here to take it for %n token(s)</source>
        <translation>
            <numerusform>Hier ablegen: für %n Marker nehmen</numerusform>
            <numerusform>Hier ablegen: für %n Marker nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop here to take it for free</source>
        <translation>Hier ablegen: gratis nehmen</translation>
    </message>
    <message>
        <source>The computer’s cards</source>
        <translation>Karten des Computers</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Karten von {name}</translation>
    </message>
    <message numerus="yes">
        <source>token(s)</source>
        <translation>
            <numerusform>Marker</numerusform>
            <numerusform>Marker</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handling</name>
    <message>
        <source>Everything works by dragging and by clicking. A right-click shows any card or painting large, and a click skips an animation.</source>
        <translation>Du kannst alles ziehen oder anklicken. Ein Rechtsklick zeigt Karten und Gemälde groß, und ein Klick überspringt jede Animation.</translation>
    </message>
    <message>
        <source>The three rows under the painting are its layers. A swatch that is dark is hidden by one above it. Drag a row to change the order, and click it to take its card off.</source>
        <translation>Die drei Zeilen unter dem Gemälde sind seine Ebenen. Ein dunkler Farbklecks wird von einem darüber verdeckt. Zieh eine Zeile, um die Reihenfolge zu ändern, oder klick sie an, um die Karte herunterzunehmen.</translation>
    </message>
    <message>
        <source>Try before you buy: drag one or two market cards onto the easel to see what they would earn. Point at a line of the list to light up its symbols, or click a player to see their hand. The pencil beside a painting’s title lets you give it your own.</source>
        <translation>Erst probieren, dann nehmen: Zieh eine oder zwei Karten aus dem offenen Vorrat auf die Staffelei, und du siehst, was sie brächten. Zeigst du auf einen Eintrag der Liste, leuchten seine Symbole auf. Ein Klick auf einen Namen am Rand zeigt die Karten dieser Person. Mit dem Stift neben dem Titel benennst du ein Gemälde selbst.</translation>
    </message>
    <message>
        <source>With a finger, a tap also points. A long press shows a card or a painting large, and explains anything else.</source>
        <translation>Am Touchscreen tippst du an, worauf du sonst zeigst. Langes Drücken zeigt eine Karte oder ein Gemälde groß und erklärt alles andere.</translation>
    </message>
    <message>
        <source>Help from the computer</source>
        <translation>Hilfe vom Computer</translation>
    </message>
    <message>
        <source>A double click takes a market card. A padlock marks a price that is out of reach. The two arrows above the scoring cards undo and redo a move.</source>
        <translation>Ein Doppelklick nimmt eine Karte aus dem offenen Vorrat. Ein Schloss am Preis zeigt, dass sie gerade nicht zu haben ist. Mit den beiden Pfeilen über den Wertungskarten nimmst du einen Zug zurück oder stellst ihn wieder her.</translation>
    </message>
    <message>
        <source>“Best arrangement” lays the three cards that earn the most now. Where it is offered, point at a market card to see the most that a painting with it would earn. “Hint” shows the master’s move with a reason. After the game, the review shows where points were lost and why, and lets you play on from any move.</source>
        <translation>„Beste Anordnung“ legt die drei Karten auf, die gerade am meisten bringen. Ist diese Hilfe an, zeig auf eine Karte im offenen Vorrat, und du siehst, was ein Gemälde mit ihr bestenfalls brächte. „Tipp“ verrät den Zug des Meisters und den Grund dafür. Nach der Partie zeigt dir der Rückblick, wo und warum Punkte liegen geblieben sind, und du kannst ab jedem Zug weiterspielen.</translation>
    </message>
    <message>
        <source>Each person chooses their help on their place card before the game, and can have a head start there too. The daily puzzle has no help.</source>
        <translation>Vor der Partie wählt ihr auf euren Tischkarten, wer welche Hilfe bekommt und wer mit Vorsprung startet. Im Tagespuzzle gibt es keine Hilfe.</translation>
    </message>
    <message>
        <source>You set no best score or achievement in a game in which you took a hint, undid a move that revealed a card, or knew the deal. Computer painters see only what you see.</source>
        <translation>Eine Partie bringt dir keine Bestwerte und Erfolge, wenn du einen Tipp holst, einen Zug zurücknimmst, der eine Karte aufgedeckt hat, oder die Karten schon kennst. Der Computer sieht nur, was du auch siehst.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>Every move is saved by itself, and the title screen offers your unfinished games. The paintings of finished games hang in the studio.</source>
        <translation>Jeder Zug wird automatisch gespeichert, und angefangene Partien findest du auf dem Startbildschirm. Die Gemälde beendeter Partien hängen im Atelier.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Die Markierung bewegen</translation>
    </message>
    <message>
        <source>Click what has the focus</source>
        <translation>Das Markierte anklicken</translation>
    </message>
    <message>
        <source>Close, or put back</source>
        <translation>Schließen oder zurücklegen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Choose a market card; Enter then takes it</source>
        <translation>Karte im Vorrat wählen; mit Enter nimmst du sie</translation>
    </message>
    <message>
        <source>Lay a card from your hand, or take it back</source>
        <translation>Handkarte auflegen oder zurücknehmen</translation>
    </message>
    <message>
        <source>With the mirror: turn the bottom, middle or top card over</source>
        <translation>Mit dem Spiegel: die untere, mittlere oder obere Karte umdrehen</translation>
    </message>
    <message>
        <source>Clear the easel</source>
        <translation>Staffelei leeren</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Den Rückblick Zug für Zug durchgehen</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>In den Menüs</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shows what the master would do, and why.</source>
        <translation>Zeigt, was der Meister täte, und warum.</translation>
    </message>
    <message>
        <source>Paint “{title}”. {reason}</source>
        <translation>Werte „{title}“. {reason}</translation>
    </message>
    <message>
        <source>Take “{title}”. {reason}</source>
        <translation>Nimm „{title}“. {reason}</translation>
    </message>
    <message>
        <source>The computer’s search cannot be started on this system.</source>
        <translation>Der Computer kann auf diesem System nicht vorausrechnen.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Willst du einen Tipp?</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>“{variant}” is new to you. Learn it in a minute first?</source>
        <translation>Die Variante „{variant}“ ist neu für dich. Willst du sie zuerst in einer Minute kennenlernen?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig sie mir</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Gleich spielen</translation>
    </message>
    <message>
        <source>Two letters</source>
        <translation>Zwei Briefe</translation>
    </message>
    <message>
        <source>Two patrons want a painting. Each asks for four subjects and pays 5 points.

A tick marks what your easel already shows.</source>
        <translation>Zwei Aufträge liegen aus. Jeder verlangt vier Motive und bringt 5 Punkte.

Ein Haken zeigt, was schon auf deiner Staffelei zu sehen ist.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Each card shows one or two subjects, on hexagons. No stack hides them.

The Frog King still needs wings. Lay “{third}” on the easel.</source>
        <translation>Jede Karte zeigt auf Sechsecken ein oder zwei Motive. Sie zählen in jeder Ebene.

Dem Froschkönig fehlen noch Flügel. Leg „{third}“ auf die Staffelei.</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Hintergründe</translation>
    </message>
    <message>
        <source>Your background counts too. You have three, and use each once.

Only water is missing. Click the sea, beside the easel.</source>
        <translation>Auch dein Hintergrund zählt. Du hast drei und nutzt jeden einmal.

Es fehlt nur noch Wasser. Klick neben der Staffelei auf das Meer.</translation>
    </message>
    <message>
        <source>All four are ticked. Click “Finish painting” before someone else does.</source>
        <translation>Alle vier sind abgehakt. Klick auf „Gemälde werten“, bevor dir jemand zuvorkommt.</translation>
    </message>
    <message>
        <source>Sold!</source>
        <translation>Verkauft!</translation>
    </message>
    <message>
        <source>The seal stays on your painting, and a new letter has come.

A painting wins one commission at most: if both fit, the upper one.</source>
        <translation>Das Siegel bleibt auf deinem Gemälde, und ein neuer Brief ist da.

Ein Gemälde erfüllt höchstens einen Auftrag: Passen beide, gilt der obere.</translation>
    </message>
    <message>
        <source>Out of luck?</source>
        <translation>Pech gehabt?</translation>
    </message>
    <message>
        <source>These three cards earn nothing, in any order. “{top}” covers the blue and the purple swatch, and yellow stays empty.</source>
        <translation>Diese drei Karten bringen nichts, egal in welcher Reihenfolge. „{top}“ verdeckt den blauen und den lila Farbklecks, und Gelb bleibt leer.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Clear cards have two sides. Turned over, red changes places with purple, and yellow with blue.

Click the button in the top row.</source>
        <translation>Durchsichtige Karten haben zwei Seiten. Umgedreht tauscht Rot den Platz mit Lila und Gelb mit Blau.

Klick auf den Knopf in der obersten Zeile.</translation>
    </message>
    <message>
        <source>Now it earns both ribbons. Trying is free: you pay one token only when you finish.

Click “Finish painting”.</source>
        <translation>Jetzt gibt es beide Abzeichen. Ausprobieren kostet nichts: Den einen Marker zahlst du erst beim Werten.

Klick auf „Gemälde werten“.</translation>
    </message>
    <message>
        <source>Your token went onto the leftmost market card, for whoever takes it.

You can turn one card in each painting, so keep a token for it.</source>
        <translation>Dein Marker kam auf die linke Karte im Vorrat. Wer sie nimmt, bekommt ihn.

In jedem Gemälde darfst du eine Karte umdrehen. Heb dir also einen Marker auf.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Step {number}</source>
        <translation>Stufe {number}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Evenly matched</source>
        <translation>Ebenbürtig</translation>
    </message>
    <message>
        <source>The computer’s strength follows your results.</source>
        <translation>Die Stärke des Computers richtet sich nach deinen Ergebnissen.</translation>
    </message>
</context>
<context>
    <name>Market</name>
    <message>
        <source>Take for {price}</source>
        <translation>Für {price} nehmen</translation>
    </message>
    <message>
        <source>Take for free</source>
        <translation>Gratis nehmen</translation>
    </message>
    <message>
        <source>You put one inspiration token on each card that you skip.</source>
        <translation>Auf jede Karte, die du überspringst, legst du einen Inspirationsmarker.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message>
        <source>costs {price}</source>
        <translation>kostet {price}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the box</source>
        <translation>
            <numerusform>Noch %n Karte in der Box</numerusform>
            <numerusform>Noch %n Karten in der Box</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Lay it on the easel without buying it</source>
        <translation>Auf die Staffelei legen, ohne sie zu nehmen</translation>
    </message>
    <message>
        <source>With this card and “{title}”: up to {points}</source>
        <translation>Mit dieser Karte und „{title}“: bis zu {points}</translation>
    </message>
    <message>
        <source>With this card: up to {points}</source>
        <translation>Mit dieser Karte: bis zu {points}</translation>
    </message>
    <message>
        <source>without it: {points}</source>
        <translation>ohne sie: {points}</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu …</translation>
    </message>
    <message>
        <source>Career &amp;map</source>
        <translation>&amp;Karriere</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Ta&amp;gespuzzle</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>Tra&amp;ining</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Recent &amp;games</source>
        <translation>&amp;Letzte Partien</translation>
    </message>
    <message>
        <source>&amp;All unfinished games…</source>
        <translation>&amp;Alle angefangenen Partien …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&amp;Close and go to the title screen</source>
        <translation>Schließen und &amp;zum Startbildschirm</translation>
    </message>
    <message>
        <source>&amp;Exhibition</source>
        <translation>&amp;Ausstellung</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>S&amp;tudio: gallery, records, achievements</source>
        <translation>A&amp;telier: Galerie, Ergebnisse, Erfolge</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Sicherung &amp;erstellen …</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Sicherung &amp;wiederherstellen …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo move</source>
        <translation>Zug &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Redo move</source>
        <translation>Zug &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Best arrangement</source>
        <translation>&amp;Beste Anordnung</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Spielregeln</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>Lesson: &amp;commissions</source>
        <translation>Lektion: &amp;Aufträge</translation>
    </message>
    <message>
        <source>Lesson: the &amp;mirror</source>
        <translation>Lektion: S&amp;piegel</translation>
    </message>
    <message>
        <source>&amp;About Kunstwerk</source>
        <translation>Über &amp;Kunstwerk</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language (Sprache)</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;System language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>N&amp;one</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Plain font for titles</source>
        <translation>Schlichte &amp;Titelschrift</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Rivals make remarks</source>
        <translation>&amp;Rivalen machen Bemerkungen</translation>
    </message>
    <message>
        <source>Ask before &amp;help costs a medal or a record</source>
        <translation>&amp;Nachfragen, bevor Hilfe eine Medaille oder einen Bestwert kostet</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>A game needs 2 to 5 players, or 1 to 3 with Vincent, not {count}.</source>
        <translation>Eine Partie braucht 2 bis 5 Spieler oder 1 bis 3 mit Vincent, nicht {count}.</translation>
    </message>
    <message>
        <source>A Solo Puzzle has one player and no Vincent.</source>
        <translation>Ein Solopuzzle spielt man allein und ohne Vincent.</translation>
    </message>
    <message>
        <source>The daily puzzle is for people only.</source>
        <translation>Das Tagespuzzle ist nur für Menschen.</translation>
    </message>
    <message>
        <source>Player {seat} needs a name of 1 to 30 characters.</source>
        <translation>Spieler {seat} braucht einen Namen mit 1 bis 30 Zeichen.</translation>
    </message>
    <message>
        <source>The name of player {seat} contains a control character.</source>
        <translation>Der Name von Spieler {seat} enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Ein Name braucht ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>Two players are called “{name}”.</source>
        <translation>Zwei Spieler heißen „{name}“.</translation>
    </message>
    <message>
        <source>There already is a profile called “{name}”.</source>
        <translation>Ein Profil namens „{name}“ gibt es schon.</translation>
    </message>
    <message>
        <source>The seed must lie between 0 and {most}.</source>
        <translation>Die Partienummer (seed) muss zwischen 0 und {most} liegen.</translation>
    </message>
    <message>
        <source>A game needs 2 to 4 scoring cards, not {count}.</source>
        <translation>Eine Partie braucht 2 bis 4 Wertungskarten, nicht {count}.</translation>
    </message>
    <message>
        <source>The scoring card “{card}” is used twice.</source>
        <translation>Die Wertungskarte „{card}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The deck needs 60 to 120 cards, not {count}.</source>
        <translation>Der Kartensatz braucht 60 bis 120 Karten, nicht {count}.</translation>
    </message>
    <message>
        <source>The deck has the card “{card}” twice.</source>
        <translation>Die Karte „{card}“ kommt im Kartensatz zweimal vor.</translation>
    </message>
    <message>
        <source>The card “{card}” must fill two swatches.</source>
        <translation>Die Karte „{card}“ muss zwei Farbkleckse füllen.</translation>
    </message>
    <message>
        <source>Each swatch of “{card}” must show one or two elements, or one bonus symbol.</source>
        <translation>Jeder Farbklecks von „{card}“ muss ein oder zwei Elemente oder ein Bonussymbol zeigen.</translation>
    </message>
    <message>
        <source>Each player needs three backgrounds.</source>
        <translation>Jeder Spieler braucht drei Hintergrundkarten.</translation>
    </message>
    <message>
        <source>Two commissions are called “{commission}”.</source>
        <translation>Zwei Aufträge heißen „{commission}“.</translation>
    </message>
    <message>
        <source>The commission “{commission}” must want one to six different subjects.</source>
        <translation>Der Auftrag „{commission}“ muss ein bis sechs verschiedene Motive verlangen.</translation>
    </message>
    <message>
        <source>With commissions, the card “{card}” needs one or two different subjects.</source>
        <translation>Mit Aufträgen braucht die Karte „{card}“ ein oder zwei verschiedene Motive.</translation>
    </message>
    <message>
        <source>With commissions, the background “{background}” cannot be listed twice.</source>
        <translation>Mit Aufträgen darf der Hintergrund „{background}“ nicht zweimal vorkommen.</translation>
    </message>
    <message>
        <source>With commissions, each background needs a subject.</source>
        <translation>Mit Aufträgen braucht jeder Hintergrund ein Motiv.</translation>
    </message>
    <message>
        <source>The server knows no such table or key.</source>
        <translation>Der Server kennt diesen Tisch oder diesen Schlüssel nicht.</translation>
    </message>
    <message>
        <source>The server does not answer to this address.</source>
        <translation>Unter dieser Adresse nimmt der Server nichts an.</translation>
    </message>
    <message>
        <source>A request may have at most 64 KiB.</source>
        <translation>Eine Anfrage darf höchstens 64 KiB groß sein.</translation>
    </message>
    <message>
        <source>These are too many requests. Wait a moment.</source>
        <translation>Das sind zu viele Anfragen. Warte einen Moment.</translation>
    </message>
    <message>
        <source>The server has no room for another table.</source>
        <translation>Auf dem Server ist kein Platz für einen weiteren Tisch.</translation>
    </message>
    <message>
        <source>Too many devices are watching this table.</source>
        <translation>An diesem Tisch schauen schon zu viele Geräte zu.</translation>
    </message>
    <message>
        <source>The server has too many connections.</source>
        <translation>Der Server hat zu viele Verbindungen.</translation>
    </message>
    <message>
        <source>The server’s computer painters are too busy. Try again in a minute.</source>
        <translation>Die Computergegner des Servers sind ausgelastet. Versuch es in einer Minute noch einmal.</translation>
    </message>
    <message>
        <source>The game has not begun yet.</source>
        <translation>Die Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Die Partie ist noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>It is somebody else’s turn.</source>
        <translation>Jemand anderes ist am Zug.</translation>
    </message>
    <message>
        <source>The game is at another move.</source>
        <translation>Die Partie steht bei einem anderen Zug.</translation>
    </message>
    <message>
        <source>No seat is free any more.</source>
        <translation>Es ist kein Platz mehr frei.</translation>
    </message>
    <message>
        <source>Somebody at this table already has that name.</source>
        <translation>So heißt schon jemand an diesem Tisch.</translation>
    </message>
    <message>
        <source>The free seats are meant for other names.</source>
        <translation>Die freien Plätze sind für andere Namen gedacht.</translation>
    </message>
    <message>
        <source>This is not a person’s seat.</source>
        <translation>Dieser Platz gehört keinem Menschen.</translation>
    </message>
    <message>
        <source>This painting is not yours to name.</source>
        <translation>Diesem Bild kannst du keinen Titel geben.</translation>
    </message>
    <message>
        <source>This is not on offer in the vote.</source>
        <translation>Das steht bei der Abstimmung nicht zur Wahl.</translation>
    </message>
    <message>
        <source>This help is switched off for your seat.</source>
        <translation>Diese Hilfe ist für deinen Platz ausgeschaltet.</translation>
    </message>
    <message>
        <source>The server does not have these own cards.</source>
        <translation>Dem Server fehlen diese eigenen Karten.</translation>
    </message>
    <message>
        <source>The host’s computer cannot work out a hint.</source>
        <translation>Der Computer des Gastgebers kann gerade keinen Tipp berechnen.</translation>
    </message>
    <message>
        <source>The host’s disk is full or failing, so the table stays as it was.</source>
        <translation>Der Speicher des Gastgebers ist voll oder defekt. Am Tisch bleibt deshalb alles, wie es war.</translation>
    </message>
    <message>
        <source>The server cannot read this table.</source>
        <translation>Der Server kann diesen Tisch nicht lesen.</translation>
    </message>
    <message>
        <source>The host has closed the table for now.</source>
        <translation>Der Gastgeber hat den Tisch vorerst geschlossen.</translation>
    </message>
    <message>
        <source>It is Vincent’s turn.</source>
        <translation>Vincent ist am Zug.</translation>
    </message>
    <message>
        <source>One moment: {name} is to move.</source>
        <translation>Einen Moment: {name} ist am Zug.</translation>
    </message>
    <message>
        <source>{name} is to move, not Vincent.</source>
        <translation>{name} ist am Zug, nicht Vincent.</translation>
    </message>
    <message>
        <source>The market has positions 0 to 4, not {position}.</source>
        <translation>Der offene Vorrat hat die Plätze 0 bis 4, nicht {position}.</translation>
    </message>
    <message>
        <source>{name} already holds five cards and must finish a painting.</source>
        <translation>{name} hat schon fünf Karten und muss ein Gemälde werten.</translation>
    </message>
    <message>
        <source>{name} has no tokens, but this card costs {price}.</source>
        <translation>{name} hat keine Marker, aber diese Karte kostet {price}.</translation>
    </message>
    <message>
        <source>{name} has 1 token, but this card costs {price}.</source>
        <translation>{name} hat 1 Marker, aber diese Karte kostet {price}.</translation>
    </message>
    <message>
        <source>{name} has {tokens} tokens, but this card costs {price}.</source>
        <translation>{name} hat {tokens} Marker, aber diese Karte kostet {price}.</translation>
    </message>
    <message>
        <source>A painting needs three cards.</source>
        <translation>Ein Gemälde braucht drei Karten.</translation>
    </message>
    <message>
        <source>A painting cannot use a card twice.</source>
        <translation>Ein Gemälde kann keine Karte doppelt verwenden.</translation>
    </message>
    <message>
        <source>{name} does not hold the card “{card}”.</source>
        <translation>{name} hat die Karte „{card}“ nicht auf der Hand.</translation>
    </message>
    <message>
        <source>A title has 1 to 40 characters, and no control character.</source>
        <translation>Ein Titel hat 1 bis 40 Zeichen und keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>Without the mirror, no card can be turned over.</source>
        <translation>Ohne den Spiegel lässt sich keine Karte umdrehen.</translation>
    </message>
    <message>
        <source>The turned card “{card}” is not one of the painting’s three.</source>
        <translation>Die umgedrehte Karte „{card}“ gehört nicht zu den drei Karten des Gemäldes.</translation>
    </message>
    <message>
        <source>{name} has no tokens, but turning a card over costs 1.</source>
        <translation>{name} hat keinen Marker, aber das Umdrehen einer Karte kostet 1.</translation>
    </message>
    <message>
        <source>The background “{background}” is not one of {name}’s three.</source>
        <translation>Der Hintergrund „{background}“ ist keiner der drei von {name}.</translation>
    </message>
    <message>
        <source>{name} has already painted on the background “{background}”.</source>
        <translation>{name} hat schon auf dem Hintergrund „{background}“ gemalt.</translation>
    </message>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation>Die Datei oder ihren Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>A file stands where a folder is needed.</source>
        <translation>Wo ein Ordner gebraucht wird, liegt eine Datei.</translation>
    </message>
    <message>
        <source>You do not have permission for this file or folder.</source>
        <translation>Dir fehlt die Berechtigung für diese Datei oder diesen Ordner.</translation>
    </message>
    <message>
        <source>Another program is using this file, or it is protected.</source>
        <translation>Ein anderes Programm benutzt diese Datei, oder sie ist geschützt.</translation>
    </message>
    <message>
        <source>This system does not allow such a file name.</source>
        <translation>Dieses System erlaubt keinen solchen Dateinamen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The system reports: {reason}</source>
        <translation>Das System meldet: {reason}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is larger than 1 MiB.</source>
        <translation>Die Datei ist größer als 1 MiB.</translation>
    </message>
    <message>
        <source>The file is nested more than 32 levels deep.</source>
        <translation>Die Datei ist tiefer als 32 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The file is not text in a known encoding.</source>
        <translation>Die Datei ist kein Text in einer bekannten Kodierung.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: this is not valid JSON.</source>
        <translation>Zeile {line}, Spalte {column}: Das ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: JSON allows no comma after the last entry.</source>
        <translation>Zeile {line}, Spalte {column}: JSON erlaubt nach dem letzten Eintrag kein Komma.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: JSON allows no comments. Use a field such as “note”.</source>
        <translation>Zeile {line}, Spalte {column}: JSON erlaubt keine Kommentare. Nimm ein Feld wie „note“.</translation>
    </message>
    <message>
        <source>Line {line}: the file ends too early.</source>
        <translation>Zeile {line}: Die Datei endet zu früh.</translation>
    </message>
    <message>
        <source>This is not a Kunstwerk game: its “format” is not “kunstwerk-game”.</source>
        <translation>Das ist keine Kunstwerk-Partie: Im Feld „format“ steht nicht „kunstwerk-game“.</translation>
    </message>
    <message>
        <source>The file has version {version} and needs a newer Kunstwerk.</source>
        <translation>Die Datei hat Version {version} und braucht ein neueres Kunstwerk.</translation>
    </message>
    <message>
        <source>Field {field}: {problem}</source>
        <translation>Feld {field}: {problem}</translation>
    </message>
    <message>
        <source>Move {number}: {problem}</source>
        <translation>Zug {number}: {problem}</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Es fehlt.</translation>
    </message>
    <message>
        <source>It is given twice, with different values.</source>
        <translation>Es steht zweimal da, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>{value} is unknown. Allowed are: {allowed}.</source>
        <translation>{value} ist unbekannt. Erlaubt sind: {allowed}.</translation>
    </message>
    <message>
        <source>{value} is not a whole number.</source>
        <translation>{value} ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>{value} is not a text.</source>
        <translation>{value} ist kein Text.</translation>
    </message>
    <message>
        <source>{value} is neither true nor false.</source>
        <translation>{value} ist weder true noch false.</translation>
    </message>
    <message>
        <source>{value} is not a list.</source>
        <translation>{value} ist keine Liste.</translation>
    </message>
    <message>
        <source>{value} is not an object.</source>
        <translation>{value} ist kein Objekt.</translation>
    </message>
    <message>
        <source>{value} is not an id of 1 to 40 lower-case letters, digits and hyphens.</source>
        <translation>{value} ist keine Kennung aus 1 bis 40 Kleinbuchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>{value} is garbled. Correct it, and save the file as UTF-8.</source>
        <translation>{value} enthält falsch kodierte Zeichen. Korrigiere den Text und speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>{value} is not a date such as 2026-01-31.</source>
        <translation>{value} ist kein Datum wie 2026-01-31.</translation>
    </message>
    <message>
        <source>{value} is less than {ge}.</source>
        <translation>{value} ist kleiner als {ge}.</translation>
    </message>
    <message>
        <source>{value} is more than {le}.</source>
        <translation>{value} ist größer als {le}.</translation>
    </message>
    <message>
        <source>Its length must be at least {min_length}.</source>
        <translation>Die Länge muss mindestens {min_length} betragen.</translation>
    </message>
    <message>
        <source>Its length must be at most {max_length}.</source>
        <translation>Die Länge darf höchstens {max_length} betragen.</translation>
    </message>
    <message>
        <source>A move needs exactly one of “take”, “paint” and “vincent”.</source>
        <translation>Ein Zug braucht genau eines von „take“, „paint“ und „vincent“.</translation>
    </message>
    <message>
        <source>Only a move with “paint” can turn a card over.</source>
        <translation>Nur ein Zug mit „paint“ kann eine Karte umdrehen.</translation>
    </message>
    <message>
        <source>{value} is not allowed here.</source>
        <translation>{value} ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>The records were written by a newer Kunstwerk.</source>
        <translation>Die Ergebnisse stammen aus einem neueren Kunstwerk.</translation>
    </message>
    <message>
        <source>The database reports: {reason}</source>
        <translation>Die Datenbank meldet: {reason}</translation>
    </message>
    <message>
        <source>Another program has locked the records.</source>
        <translation>Ein anderes Programm hat die Ergebnisse gesperrt.</translation>
    </message>
    <message>
        <source>An entry in the records is damaged.</source>
        <translation>Ein Eintrag in den Ergebnissen ist beschädigt.</translation>
    </message>
    <message>
        <source>It lifts the best stack from {before} to {after}.</source>
        <translation>Mit der Karte bringt dein bestes Gemälde {after} statt {before}.</translation>
    </message>
    <message>
        <source>It completes a stack worth {after}.</source>
        <translation>Mit der Karte wird ein Gemälde für {after} möglich.</translation>
    </message>
    <message>
        <source>Otherwise it could give {name} a stack worth {points}.</source>
        <translation>Sonst könnte {name} damit {points} holen.</translation>
    </message>
    <message>
        <source>It brings more tokens than it costs.</source>
        <translation>Die Karte bringt mehr Marker, als sie kostet.</translation>
    </message>
    <message>
        <source>With “{card}” it has good chances for {scoring}.</source>
        <translation>Mit „{card}“ hat die Karte gute Chancen auf „{scoring}“.</translation>
    </message>
    <message>
        <source>It has good chances for bonus ribbons.</source>
        <translation>Die Karte hat gute Chancen auf Bonusabzeichen.</translation>
    </message>
    <message>
        <source>It is a good start for {scoring}.</source>
        <translation>Die Karte ist ein guter Anfang für „{scoring}“.</translation>
    </message>
    <message>
        <source>It is free, so it leaves the tokens for later.</source>
        <translation>Die Karte ist gratis, die Marker bleiben also für später.</translation>
    </message>
    <message>
        <source>It does not lift the best stack, so this is a matter of judgement.</source>
        <translation>Dein bestes Gemälde wird dadurch nicht besser, hier ist also Gespür gefragt.</translation>
    </message>
    <message>
        <source>It earns {points} instead of {most}, but keeps other cards for later.</source>
        <translation>Das bringt {points} statt {most}, lässt aber andere Karten übrig.</translation>
    </message>
    <message>
        <source>It earns {points}. Stacked otherwise, it could earn {most}.</source>
        <translation>Das bringt {points}. Anders angeordnet wären es {most}.</translation>
    </message>
    <message>
        <source>It earns {points}, and wins a commission before anyone else.</source>
        <translation>Das bringt {points} und erfüllt einen Auftrag, bevor es jemand anderes tut.</translation>
    </message>
    <message>
        <source>No stack from this hand earns more than its {points}.</source>
        <translation>Mehr als {points} ist mit diesen Karten nicht drin.</translation>
    </message>
    <message>
        <source>It earns {points}, and the market may be better next turn.</source>
        <translation>Das bringt {points}, und der Vorrat ist nächste Runde vielleicht besser.</translation>
    </message>
    <message>
        <source>It earns {points} instead of {most}, but gets further with {scoring}.</source>
        <translation>Das bringt {points} statt {most}, hilft dir aber bei „{scoring}“.</translation>
    </message>
    <message>
        <source>It earns {points} instead of {most}, but saves the token for turning a card.</source>
        <translation>Das bringt {points} statt {most}, spart aber den Marker fürs Umdrehen.</translation>
    </message>
    <message>
        <source>Not yet: the note on the right says what is next.</source>
        <translation>Noch nicht: Rechts auf dem Zettel steht, was als Nächstes kommt.</translation>
    </message>
    <message>
        <source>Only try this one: click “Try it out”.</source>
        <translation>Diese Karte sollst du nur testen: Klick auf „Ausprobieren“.</translation>
    </message>
    <message>
        <source>There is no display: start the game from a desktop, or set DISPLAY.</source>
        <translation>Es gibt keinen Bildschirm: Starte das Spiel von einem Desktop aus oder setze DISPLAY.</translation>
    </message>
    <message>
        <source>Qt lacks these system libraries (Debian’s package in brackets): {missing}.</source>
        <translation>Qt fehlen diese Systembibliotheken (in Klammern das Debian-Paket): {missing}.</translation>
    </message>
    <message>
        <source>For Wayland, Qt lacks these system libraries (Debian’s package in brackets): {missing}.</source>
        <translation>Für Wayland fehlen Qt diese Systembibliotheken (in Klammern das Debian-Paket): {missing}.</translation>
    </message>
    <message>
        <source>No window can be opened: start the game from a desktop, or check {settings}.</source>
        <translation>Es lässt sich kein Fenster öffnen: Starte das Spiel von einem Desktop aus oder prüfe {settings}.</translation>
    </message>
    <message>
        <source>There is no font: please install one, such as fonts-urw-base35.</source>
        <translation>Es gibt keine Schriftart: Bitte installiere eine, etwa fonts-urw-base35.</translation>
    </message>
    <message>
        <source>An unexpected error has occurred: {error}</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: {error}</translation>
    </message>
    <message>
        <source>An unexpected error has occurred. For a bug report, the details are in {path}</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten. Die Einzelheiten für einen Fehlerbericht stehen in {path}</translation>
    </message>
    <message>
        <source>“{card}” brings the missing {element}</source>
        <translation>„{card}“ bringt die fehlende {element}</translation>
    </message>
    <message>
        <source>“{card}” brings another {element}</source>
        <translation>„{card}“ bringt eine weitere {element}</translation>
    </message>
    <message>
        <source>“{card}” brings a bonus for {element}</source>
        <translation>„{card}“ bringt einen Bonus für {element}</translation>
    </message>
    <message>
        <source>The {element} on “{card}” stays in view</source>
        <translation>Die {element} auf „{card}“ bleibt sichtbar</translation>
    </message>
    <message>
        <source>“{card}” has a {element} in the right place</source>
        <translation>„{card}“ hat eine {element} an der richtigen Stelle</translation>
    </message>
    <message>
        <source>“{card}” fills an empty swatch</source>
        <translation>„{card}“ füllt einen leeren Farbklecks</translation>
    </message>
    <message>
        <source>The picture has all that a patron wants</source>
        <translation>Das Bild zeigt alles, was ein Auftrag verlangt</translation>
    </message>
    <message>
        <source>The bonus for {element} on “{card}” stays in view</source>
        <translation>Der Bonus für {element} auf „{card}“ bleibt sichtbar</translation>
    </message>
    <message>
        <source>The stack earns more</source>
        <translation>Diese Anordnung bringt mehr</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>bonus ribbons</source>
        <translation>Bonusabzeichen</translation>
    </message>
    <message>
        <source>commissions</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>{why}. That makes {better}, against {worse}</source>
        <translation>{why}. Das macht {better} statt {worse}</translation>
    </message>
    <message>
        <source>No extra {element} shows</source>
        <translation>Es ist keine überzählige {element} zu sehen</translation>
    </message>
    <message>
        <source>No extra element shows</source>
        <translation>Es ist kein überzähliges Element zu sehen</translation>
    </message>
    <message>
        <source>{why}. Also {gains}</source>
        <translation>{why}. Außerdem {gains}</translation>
    </message>
    <message>
        <source>It allows a better painting. {why}</source>
        <translation>Damit geht ein besseres Gemälde. {why}</translation>
    </message>
    <message>
        <source>It earns only {better} now, not {worse}. {why}</source>
        <translation>Das bringt jetzt nur {better} statt {worse}. {why}</translation>
    </message>
    <message>
        <source>{better} points on average, instead of {worse}</source>
        <translation>im Schnitt {better} Punkte statt {worse}</translation>
    </message>
    <message>
        <source>Better chances with {source}: {average}</source>
        <translation>Bessere Chancen auf {source}: {average}</translation>
    </message>
    <message>
        <source>Better chances later on with {source}: {average}</source>
        <translation>Später bessere Chancen auf {source}: {average}</translation>
    </message>
    <message>
        <source>More tokens, and so better chances with {source}: {average}</source>
        <translation>Mehr Marker und damit bessere Chancen auf {source}: {average}</translation>
    </message>
    <message>
        <source>It leaves {name} worse chances with {source}: {average}</source>
        <translation>So hat {name} schlechtere Chancen auf {source}: {average}</translation>
    </message>
    <message>
        <source>Without “{card}”, {name} has worse chances with {source}: {average}</source>
        <translation>Ohne „{card}“ hat {name} schlechtere Chancen auf {source}: {average}</translation>
    </message>
    <message>
        <source>This painting earns a little more all round: {average}</source>
        <translation>Dieses Gemälde bringt überall etwas mehr: {average}</translation>
    </message>
    <message>
        <source>The later paintings earn a little more all round: {average}</source>
        <translation>Die späteren Gemälde bringen überall etwas mehr: {average}</translation>
    </message>
    <message>
        <source>It leaves more tokens for later: {better}, against {worse}</source>
        <translation>Es bleiben mehr Marker für später: {better} statt {worse}</translation>
    </message>
    <message>
        <source>{name} ends a little lower all round: {average}</source>
        <translation>{name} holt überall etwas weniger: {average}</translation>
    </message>
    <message>
        <source>It is a close call: you would do about as well {other}.</source>
        <translation>Es ist knapp: Du stündest {other} fast genauso gut da.</translation>
    </message>
    <message>
        <source>with “{card}”</source>
        <translation>mit „{card}“</translation>
    </message>
    <message>
        <source>with the stack that earns most now</source>
        <translation>mit der Anordnung, die jetzt am meisten bringt</translation>
    </message>
    <message>
        <source>with the best stack that turns no card</source>
        <translation>mit der besten Anordnung ohne Spiegel</translation>
    </message>
    <message>
        <source>with the master’s second choice</source>
        <translation>mit dem nächstbesten Zug</translation>
    </message>
    <message>
        <source>with another stack that earns as much now</source>
        <translation>mit einer anderen Anordnung, die jetzt ebenso viel bringt</translation>
    </message>
    <message>
        <source>with the move that was played</source>
        <translation>mit dem gespielten Zug</translation>
    </message>
    <message>
        <source>by painting now</source>
        <translation>bei sofortigem Werten</translation>
    </message>
    <message>
        <source>This is not a Kunstwerk backup.</source>
        <translation>Das ist keine Sicherung von Kunstwerk.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The backup needs a newer Kunstwerk.</source>
        <translation>Für diese Sicherung brauchst du ein neueres Kunstwerk.</translation>
    </message>
    <message>
        <source>A backup can hold at most 512 MiB in 20,000 files.</source>
        <translation>Eine Sicherung fasst höchstens 512 MiB in 20.000 Dateien.</translation>
    </message>
    <message>
        <source>The records were damaged and are mended. Nothing was lost.</source>
        <translation>Die Ergebnisse waren beschädigt und sind jetzt repariert. Nichts ist verloren gegangen.</translation>
    </message>
    <message>
        <source>The records were damaged, and are mended from their spare copy.</source>
        <translation>Die Ergebnisse waren beschädigt und wurden mithilfe ihrer Reservekopie repariert.</translation>
    </message>
    <message>
        <source>The records were damaged. Everything that could be read was kept.</source>
        <translation>Die Ergebnisse waren beschädigt. Alles, was sich noch lesen ließ, ist erhalten.</translation>
    </message>
    <message>
        <source>The records were damaged, and no game could be read from them. They begin anew.</source>
        <translation>Die Ergebnisse waren beschädigt, und keine Partie ließ sich mehr lesen. Sie beginnen von vorn.</translation>
    </message>
    <message>
        <source>Games: {games} · Paintings: {paintings} · Achievements: {achievements}</source>
        <translation>Partien: {games} · Gemälde: {paintings} · Erfolge: {achievements}</translation>
    </message>
    <message>
        <source>The damaged file is kept as:
{path}</source>
        <translation>Die beschädigte Datei bleibt hier erhalten:
{path}</translation>
    </message>
    <message>
        <source>This is not a Kunstwerk link. Copy all of it, from “http” to its end.</source>
        <translation>Das ist kein Link von Kunstwerk. Kopiere ihn ganz, von „http“ bis zum Ende.</translation>
    </message>
    <message>
        <source>The end of this link is missing. Copy it once more.</source>
        <translation>Das Ende des Links fehlt. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>These are several links. Copy only one of them.</source>
        <translation>Das sind mehrere Links. Kopiere nur einen davon.</translation>
    </message>
    <message>
        <source>This link opens new tables. Paste it in New game, under More options.</source>
        <translation>Mit diesem Link eröffnest du Tische. Füge ihn bei „Neue Partie“ unter „Mehr Optionen“ ein.</translation>
    </message>
    <message>
        <source>This link leads to one table. A server’s own link has “#host=” in it.</source>
        <translation>Dieser Link führt zu einem Tisch. Der Link eines Servers enthält „#host=“.</translation>
    </message>
    <message>
        <source>The answer is not that of a Kunstwerk table.</source>
        <translation>Die Antwort stammt nicht von einem Kunstwerk-Tisch.</translation>
    </message>
    <message>
        <source>This table needs a newer Kunstwerk. Please update.</source>
        <translation>Dieser Tisch braucht ein neueres Kunstwerk. Bitte aktualisiere es.</translation>
    </message>
    <message>
        <source>The host has to update Kunstwerk before you can join.</source>
        <translation>Der Gastgeber muss Kunstwerk erst aktualisieren.</translation>
    </message>
    <message>
        <source>Please give your name.</source>
        <translation>Bitte gib deinen Namen an.</translation>
    </message>
    <message>
        <source>Connecting to the table…</source>
        <translation>Verbindung zum Tisch wird aufgebaut …</translation>
    </message>
    <message>
        <source>There is no answer from {host}.</source>
        <translation>{host} antwortet nicht.</translation>
    </message>
    <message>
        <source>The certificate of {host} cannot be trusted.</source>
        <translation>Das Zertifikat von {host} ist nicht vertrauenswürdig.</translation>
    </message>
    <message>
        <source>HTTPS needs OpenSSL 3, which this computer lacks.</source>
        <translation>Für HTTPS fehlt auf diesem Computer OpenSSL 3.</translation>
    </message>
    <message>
        <source>The server has refused this (status {status}).</source>
        <translation>Der Server hat das abgelehnt (Status {status}).</translation>
    </message>
    <message>
        <source>The table’s server does not start: {reason}</source>
        <translation>Der Server für den Tisch startet nicht: {reason}</translation>
    </message>
    <message>
        <source>Another window is hosting a table. Close that one first.</source>
        <translation>In einem anderen Fenster hast du schon Gäste. Schließe zuerst den Tisch dort.</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Dein Zug ist unterwegs …</translation>
    </message>
    <message>
        <source>No contact with the table. Trying again…</source>
        <translation>Keine Verbindung zum Tisch. Neuer Versuch läuft …</translation>
    </message>
    <message>
        <source>This table is no longer open to you.</source>
        <translation>Dieser Tisch steht dir nicht mehr offen.</translation>
    </message>
    <message>
        <source>The host expects {names}. Please give one of these names.</source>
        <translation>Der Gastgeber erwartet {names}. Bitte gib einen dieser Namen an.</translation>
    </message>
    <message>
        <source>Enter the name of the guest who gets the head start.</source>
        <translation>Trag den Namen des Gastes ein, der den Vorsprung bekommt.</translation>
    </message>
    <message>
        <source>Check the server’s link under More options.</source>
        <translation>Prüfe den Link des Servers unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>The server has failed at this request.</source>
        <translation>Bei dieser Anfrage ist auf dem Server etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Answer by taking a card from the market.</source>
        <translation>Antworte, indem du eine Karte aus dem Vorrat nimmst.</translation>
    </message>
    <message>
        <source>Answer with three cards from your hand.</source>
        <translation>Antworte mit drei Karten aus deiner Hand.</translation>
    </message>
    <message>
        <source>This one is answered.</source>
        <translation>Diese Aufgabe ist schon beantwortet.</translation>
    </message>
    <message>
        <source>The picture has more than 64 megapixels or 40 MiB. Use a smaller copy of it.</source>
        <translation>Das Bild hat mehr als 64 Megapixel oder 40 MiB. Nimm eine kleinere Kopie davon.</translation>
    </message>
    <message>
        <source>The picture is too small. Use a larger one.</source>
        <translation>Das Bild ist zu klein. Nimm ein größeres.</translation>
    </message>
    <message>
        <source>Kunstwerk cannot read HEIC. Save the photo as a JPEG, and use that.</source>
        <translation>Kunstwerk kann HEIC nicht lesen. Speichere das Foto als JPEG und nimm dann diese Datei.</translation>
    </message>
    <message>
        <source>Kunstwerk cannot read this file as a picture. Use a JPEG, a PNG or a WebP.</source>
        <translation>Kunstwerk kann diese Datei nicht als Bild lesen. Nimm ein JPEG, PNG oder WebP.</translation>
    </message>
    <message>
        <source>The picture is damaged or incomplete. Copy it again, or take a new photo.</source>
        <translation>Das Bild ist beschädigt oder unvollständig. Kopiere es noch einmal oder mach ein neues Foto.</translation>
    </message>
    <message>
        <source>No drawing was found. Take the photo from closer up, in good light.</source>
        <translation>Es ist keine Zeichnung zu erkennen. Fotografiere sie aus der Nähe und bei gutem Licht.</translation>
    </message>
    <message>
        <source>This is not a Kunstwerk card set.</source>
        <translation>Das ist kein Kartenset für Kunstwerk.</translation>
    </message>
    <message>
        <source>The card set is damaged or incomplete. Ask for another copy.</source>
        <translation>Das Kartenset ist beschädigt oder unvollständig. Lass es dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The card set needs a newer Kunstwerk.</source>
        <translation>Das Kartenset braucht eine neuere Version von Kunstwerk.</translation>
    </message>
    <message>
        <source>A card set can have at most 32 MiB, and its text 128 KiB.</source>
        <translation>Ein Kartenset darf höchstens 32 MiB groß sein, sein Text 128 KiB.</translation>
    </message>
    <message>
        <source>A set holds at most 60 cards and 20 backgrounds.</source>
        <translation>In ein Set passen höchstens 60 Karten und 20 Hintergründe.</translation>
    </message>
    <message>
        <source>A set needs at least one card.</source>
        <translation>Ein Set braucht mindestens eine Karte.</translation>
    </message>
    <message>
        <source>The set’s cards.json cannot be read. {problem}</source>
        <translation>Die Datei cards.json des Sets lässt sich nicht lesen. {problem}</translation>
    </message>
    <message>
        <source>In the set’s cards.json, {field} is not as it should be.</source>
        <translation>In der Datei cards.json des Sets stimmt {field} nicht.</translation>
    </message>
    <message>
        <source>Picture {number} is not a WebP of at most 400 KiB and 1,440 pixels a side that shows something.</source>
        <translation>Bild {number} ist leer oder kein WebP mit höchstens 400 KiB und 1440 Pixeln je Seite.</translation>
    </message>
    <message>
        <source>The clipboard has no picture. Copy one first.</source>
        <translation>In der Zwischenablage ist kein Bild. Kopiere zuerst eines.</translation>
    </message>
    <message>
        <source>The page for the phone could not be opened.</source>
        <translation>Die Seite fürs Handy ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Something went wrong with this picture. Try another one.</source>
        <translation>Mit diesem Bild ist etwas schiefgegangen. Versuch es mit einem anderen.</translation>
    </message>
    <message>
        <source>This game’s own cards are missing here, so it shows the standard pictures. Open their set to see them.</source>
        <translation>Die eigenen Karten dieser Partie fehlen hier, darum siehst du die Standardbilder. Öffne ihr Set, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Szenarien …</translation>
    </message>
    <message>
        <source>More options…</source>
        <translation>Mehr Optionen …</translation>
    </message>
    <message>
        <source>The table opens on {server}.</source>
        <translation>Der Tisch läuft auf {server}.</translation>
    </message>
    <message>
        <source>The table opens on this computer.</source>
        <translation>Der Tisch läuft auf diesem Computer.</translation>
    </message>
    <message>
        <source>You have begun this puzzle, so it will be continued.</source>
        <translation>Du hast dieses Puzzle schon begonnen und spielst dort weiter.</translation>
    </message>
    <message>
        <source>You know this deal.</source>
        <translation>Diese Karten kennst du schon.</translation>
    </message>
    <message>
        <source>Invite guests</source>
        <translation>Gäste einladen</translation>
    </message>
    <message>
        <source>Start painting</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Play without Vincent</source>
        <translation>Ohne Vincent spielen</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Noch jemand spielt mit</translation>
    </message>
    <message>
        <source>Vincent joins in</source>
        <translation>Vincent spielt mit</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>He takes cards from the market at random, and paints nothing.</source>
        <translation>Er nimmt zufällig Karten aus dem Vorrat und malt selbst nicht.</translation>
    </message>
    <message>
        <source>Scoring cards</source>
        <translation>Wertungskarten</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Alone, the goal earns bronze. Three points more earn silver, and six gold.</source>
        <translation>Solo gibt es Bronze für das Ziel, Silber für drei Punkte mehr und Gold für sechs.</translation>
    </message>
    <message>
        <source>Pick each card yourself, or leave it to chance.</source>
        <translation>Wähle jede Karte selbst oder überlass sie dem Zufall.</translation>
    </message>
    <message>
        <source>Goal: {points}</source>
        <translation>Ziel: {points}</translation>
    </message>
    <message>
        <source>Best: {points}</source>
        <translation>Bestwert: {points}</translation>
    </message>
    <message>
        <source>The cards for {day}.</source>
        <translation>Die Karten für den {day}.</translation>
    </message>
    <message>
        <source>All at random</source>
        <translation>Alle zufällig</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Start player</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>The others follow in the order of their place cards.</source>
        <translation>Die anderen folgen in der Reihenfolge ihrer Tischkarten.</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Partienummer</translation>
    </message>
    <message>
        <source>The same number gives the same cards on every computer.</source>
        <translation>Dieselbe Nummer ergibt auf jedem Computer dieselben Karten.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>For friends who live apart: paste the link that “kunstwerk serve” prints.</source>
        <translation>Für Freunde, die woanders wohnen: Füge den Link ein, den „kunstwerk serve“ ausgibt.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>None: the table opens on this computer</source>
        <translation>Keiner: Der Tisch läuft auf diesem Computer</translation>
    </message>
    <message>
        <source>Click to choose another card</source>
        <translation>Klick, um eine andere Karte zu wählen</translation>
    </message>
    <message>
        <source>Choose a scoring card</source>
        <translation>Wähle eine Wertungskarte</translation>
    </message>
    <message>
        <source>A card that is already on the mat changes places.</source>
        <translation>Liegt die Karte schon auf der Matte, tauscht sie den Platz.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>Drawn when the game starts</source>
        <translation>Wird zu Beginn gezogen</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Everybody plays this puzzle without help.</source>
        <translation>Dieses Puzzle spielen alle ohne Hilfe.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>A button lays this player’s best three cards.</source>
        <translation>Ein Knopf legt die drei besten Karten auf die Staffelei.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>A button shows what the master would do.</source>
        <translation>Ein Knopf verrät, was der Meister täte.</translation>
    </message>
    <message>
        <source>Begin with 5 points, or click again for 10.</source>
        <translation>Mit 5 Punkten starten. Noch ein Klick macht 10 daraus.</translation>
    </message>
    <message>
        <source>Take {name} off the table</source>
        <translation>Ohne {name} spielen</translation>
    </message>
    <message>
        <source>Click for another colour</source>
        <translation>Klick für eine andere Farbe</translation>
    </message>
    <message>
        <source>{name} plays in {colour}</source>
        <translation>{name} spielt in {colour}</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>2 to 5 players</source>
        <translation>Für 2 bis 5</translation>
    </message>
    <message>
        <source>For one</source>
        <translation>Für dich allein</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Gast {number}</translation>
    </message>
</context>
<context>
    <name>OwnCards</name>
    <message>
        <source>Your own picture</source>
        <translation>Dein eigenes Bild</translation>
    </message>
    <message>
        <source>Lay the drawing flat in good light, and take its photo from above.</source>
        <translation>Leg die Zeichnung flach ins Licht und fotografiere sie von oben.</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Fotografieren</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Foto auswählen</translation>
    </message>
    <message>
        <source>The photo has arrived. Go on at the computer, and scan anew for the next one.</source>
        <translation>Das Foto ist angekommen. Am Computer geht es weiter. Fürs nächste scannst du den Code neu.</translation>
    </message>
    <message>
        <source>The computer is not waiting for a photo. Show its QR code, and scan it anew.</source>
        <translation>Der Computer wartet gerade auf kein Foto. Lass dir dort den QR-Code zeigen und scanne ihn neu.</translation>
    </message>
    <message>
        <source>The cards are 70 × 120 mm, four to a page. Print them at their actual size, on overhead film that suits your printer, and cut along the marks.</source>
        <translation>Die Karten sind 70 × 120 mm groß, vier passen auf eine Seite. Drucke sie in Originalgröße auf Overheadfolie, die für deinen Drucker geeignet ist, und schneide an den Marken entlang.</translation>
    </message>
    <message>
        <source>The backgrounds come last, and belong on paper.</source>
        <translation>Die Hintergründe kommen zuletzt und gehören auf Papier.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Save as a PDF…</source>
        <translation>Als PDF speichern …</translation>
    </message>
    <message>
        <source>The cards are on their way to the printer.</source>
        <translation>Die Karten sind auf dem Weg zum Drucker.</translation>
    </message>
    <message>
        <source>The cards could not be printed.</source>
        <translation>Die Karten ließen sich nicht drucken.</translation>
    </message>
    <message>
        <source>Card set</source>
        <translation>Kartenset</translation>
    </message>
    <message>
        <source>Standard cards</source>
        <translation>Standardkarten</translation>
    </message>
    <message>
        <source>No drawing was found. Crop closer or move the slider. For a whole scene, choose “Background”.</source>
        <translation>Keine Zeichnung gefunden. Schneide enger zu oder verschieb den Regler. Für eine ganze Landschaft wähle „Hintergrund“.</translation>
    </message>
    <message>
        <source>Type the adjective without an ending.</source>
        <translation>Schreib das Adjektiv ohne Endung, also „wild“ statt „wilder“.</translation>
    </message>
    <message>
        <source>Give it a name, and it is done.</source>
        <translation>Jetzt fehlt nur noch ein Name.</translation>
    </message>
    <message>
        <source>Give it a word, and it is done.</source>
        <translation>Jetzt fehlt nur noch ein Wort.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Another photo…</source>
        <translation>Anderes Foto …</translation>
    </message>
    <message>
        <source>This picture is not finished. Discard it?</source>
        <translation>Dieses Bild ist noch nicht fertig. Möchtest du es verwerfen?</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Keep the inside white</source>
        <translation>Innen weiß lassen</translation>
    </message>
    <message>
        <source>This picture has no paper, so it is left as it is.</source>
        <translation>Dieses Bild hat kein Papier und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Darker</source>
        <translation>Dunkler</translation>
    </message>
    <message>
        <source>Lighter</source>
        <translation>Heller</translation>
    </message>
    <message>
        <source>Only bold lines</source>
        <translation>Nur kräftige Linien</translation>
    </message>
    <message>
        <source>Faint ones too</source>
        <translation>Auch zarte</translation>
    </message>
    <message>
        <source>The photo. Shift with an arrow key moves the crop’s upper left corner, and Ctrl with one its lower right.</source>
        <translation>Das Foto. Umschalt und eine Pfeiltaste verschieben die linke obere Ecke des Ausschnitts, Strg und eine Pfeiltaste die rechte untere.</translation>
    </message>
    <message>
        <source>Choose a photo…</source>
        <translation>Foto auswählen …</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>QR-Code zeigen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>From this computer</source>
        <translation>Von diesem Computer</translation>
    </message>
    <message>
        <source>Choose a photo of the drawing, drop one on this window, or paste one.</source>
        <translation>Wähle ein Foto der Zeichnung aus, zieh es auf dieses Fenster oder füge es ein.</translation>
    </message>
    <message>
        <source>With a phone</source>
        <translation>Mit dem Handy</translation>
    </message>
    <message>
        <source>Lay the drawing flat, and take its photo from above. No app is needed.</source>
        <translation>Leg die Zeichnung flach hin und fotografiere sie von oben. Du brauchst keine App.</translation>
    </message>
    <message>
        <source>No phone can reach this address. Connect this computer to your Wi-Fi.</source>
        <translation>Unter dieser Adresse ist der Computer für Handys nicht erreichbar. Verbinde ihn mit dem WLAN.</translation>
    </message>
    <message>
        <source>Scan the code with a phone in the same Wi-Fi. If no page opens, allow Kunstwerk in this computer’s firewall, or try another address.</source>
        <translation>Scanne den Code mit einem Handy im selben WLAN. Öffnet sich keine Seite, erlaube Kunstwerk in der Firewall dieses Computers oder wähle eine andere Adresse.</translation>
    </message>
    <message>
        <source>Address: {number}</source>
        <translation>Adresse: {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns});;All files (*)</source>
        <translation>Bilder ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Preview of the painting “{title}”</source>
        <translation>Vorschau des Gemäldes „{title}“</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>A dragon, a house or your cat, with any pens on light paper.</source>
        <translation>Einen Drachen, ein Haus oder deine Katze, mit beliebigen Stiften auf hellem Papier.</translation>
    </message>
    <message>
        <source>The paper vanishes, and the drawing becomes a clear card.</source>
        <translation>Das Papier verschwindet, und aus der Zeichnung wird eine durchsichtige Karte.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>It turns up in the market, and then in your paintings.</source>
        <translation>Die Karte taucht im offenen Vorrat auf und dann in deinen Gemälden.</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>Neues Set …</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Delete set…</source>
        <translation>Set löschen …</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Open a set…</source>
        <translation>Set öffnen …</translation>
    </message>
    <message>
        <source>Pass it on…</source>
        <translation>Weitergeben …</translation>
    </message>
    <message>
        <source>Print on film…</source>
        <translation>Auf Folie drucken …</translation>
    </message>
    <message>
        <source>Play with it</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Our cards</source>
        <translation>Unsere Karten</translation>
    </message>
    <message>
        <source>Delete “{word}”? Paintings that were made with it keep it.</source>
        <translation>„{word}“ löschen? In fertigen Gemälden bleibt das Bild erhalten.</translation>
    </message>
    <message>
        <source>Delete the set “{name}”? Paintings that were made with it stay as they are.</source>
        <translation>Das Set „{name}“ löschen? Fertige Gemälde bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Save the set as a file</source>
        <translation>Das Set als Datei speichern</translation>
    </message>
    <message>
        <source>Open a card set</source>
        <translation>Ein Kartenset öffnen</translation>
    </message>
    <message>
        <source>“{file}” was not opened.</source>
        <translation>„{file}“ wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>The set “{name}” has been added.</source>
        <translation>Das Set „{name}“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The set was not saved.</source>
        <translation>Das Set wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The set’s name:</source>
        <translation>Name des Sets:</translation>
    </message>
    <message>
        <source>Kunstwerk card sets (*.kunstwerk-cards);;All files (*)</source>
        <translation>Kunstwerk-Kartensets (*.kunstwerk-cards);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Eigene Karten</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>Adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>Such as “Dragon”</source>
        <translation>z. B. „Drache“</translation>
    </message>
    <message>
        <source>Such as “Fiery”</source>
        <translation>z. B. „Feurig“</translation>
    </message>
    <message>
        <source>Such as “Garden”</source>
        <translation>z. B. „Garten“</translation>
    </message>
    <message>
        <source>masculine</source>
        <translation>der</translation>
    </message>
    <message>
        <source>feminine</source>
        <translation>die</translation>
    </message>
    <message>
        <source>neuter</source>
        <translation>das</translation>
    </message>
    <message>
        <source>In the sky</source>
        <translation>Am Himmel</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>No card yet</source>
        <translation>Noch keine Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n own card(s)</source>
        <translation>
            <numerusform>%n eigene Karte</numerusform>
            <numerusform>%n eigene Karten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>You have finished.</source>
        <translation>Du bist fertig.</translation>
    </message>
    <message>
        <source>Your turn: choose a card from the market.</source>
        <translation>Du bist dran: Wähl oben eine Karte aus.</translation>
    </message>
    <message>
        <source>You hold five cards, so you have to paint first.</source>
        <translation>Du hast fünf Karten und musst erst ein Gemälde werten.</translation>
    </message>
    <message>
        <source>You do not have enough tokens for this card.</source>
        <translation>Für diese Karte reichen deine Marker nicht.</translation>
    </message>
    <message>
        <source>The server does not answer. Please try again.</source>
        <translation>Der Server antwortet nicht. Versuch es bitte noch einmal.</translation>
    </message>
    <message>
        <source>This way to the table</source>
        <translation>So kommst du an den Tisch</translation>
    </message>
    <message>
        <source>Scan the host’s QR code, or open the whole link that you were sent.</source>
        <translation>Scanne den QR-Code beim Gastgeber oder öffne den ganzen Link, den du bekommen hast.</translation>
    </message>
    <message>
        <source>You are invited</source>
        <translation>Du bist eingeladen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>Play on this device</source>
        <translation>Auf diesem Gerät mitspielen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Das bist du</translation>
    </message>
    <message>
        <source>Scan this code with your phone, or open the link.</source>
        <translation>Scanne den Code mit dem Handy oder öffne den Link.</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>To let your home network in, start “kunstwerk serve --host 0.0.0.0”.</source>
        <translation>Starte „kunstwerk serve --host 0.0.0.0“, damit Geräte im Heimnetz mitspielen können.</translation>
    </message>
    <message>
        <source>Is everyone on the same network? A guest Wi-Fi, a VPN or the server’s firewall can keep devices apart.</source>
        <translation>Sind alle im selben Netz? Ein Gäste-WLAN, ein VPN oder die Firewall des Servers kann Geräte aussperren.</translation>
    </message>
    <message>
        <source>Choose a layer for this card.</source>
        <translation>Wähl eine Ebene für diese Karte.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <comment>short for “Best arrangement”</comment>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Tap or drag cards to lay them on your easel, even while the others move. Nobody else sees it.</source>
        <translation>Leg Karten durch Antippen oder Ziehen auf deine Staffelei, auch wenn die anderen dran sind. Das sieht niemand außer dir.</translation>
    </message>
    <message>
        <source>The vote is not over yet. Go on to the rematch anyway?</source>
        <translation>Die Abstimmung läuft noch. Trotzdem weiter zur Revanche?</translation>
    </message>
    <message>
        <source>Choose a painting to enlarge, name or save it.</source>
        <translation>Wähl ein Gemälde, um es zu vergrößern, zu benennen oder zu speichern.</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>Enter the name of whoever gets a head start, so that they get the right seat.</source>
        <translation>Wer einen Vorsprung bekommt, braucht oben einen Namen, um den richtigen Platz zu erhalten.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Kein Vorsprung</translation>
    </message>
    <message>
        <source>On your own, you share the market with Vincent.</source>
        <translation>Allein teilst du dir den Vorrat mit Vincent.</translation>
    </message>
    <message>
        <source>The server does not know this link. Open the one that it has printed.</source>
        <translation>Diesen Link kennt der Server nicht. Öffne den, den er beim Start ausgegeben hat.</translation>
    </message>
    <message>
        <source>The computer will keep this seat for the whole game.</source>
        <translation>Der Computer behält diesen Platz für die ganze Partie.</translation>
    </message>
    <message>
        <source>A computer will play on for {name}. A new link gives the seat back.</source>
        <translation>Ein Computer spielt für {name} weiter. Mit einem neuen Link gibst du den Platz zurück.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Offener Vorrat</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Staffelei</translation>
    </message>
    <message>
        <source>The cards you take go here.</source>
        <translation>Hier landen die Karten, die du nimmst.</translation>
    </message>
    <message>
        <source>Off the easel</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Your inspiration tokens: {count}</source>
        <translation>Deine Inspirationsmarker: {count}</translation>
    </message>
    <message>
        <source>Title and background</source>
        <translation>Titel und Hintergrund</translation>
    </message>
    <message>
        <source>What the easel earns</source>
        <translation>Das bringt dein Gemälde</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>The rules in a minute</source>
        <translation>Die Regeln in einer Minute</translation>
    </message>
    <message>
        <source>Take a card from the market. The leftmost is free. For any other, you leave a token on each card that you skip.</source>
        <translation>Nimm eine Karte aus dem Vorrat. Die linke ist gratis. Willst du eine andere, legst du auf jede übersprungene Karte einen Marker.</translation>
    </message>
    <message>
        <source>Or stack three of your cards into a painting. Upper swatches hide those below, so the order matters. With five cards you have to paint.</source>
        <translation>Oder leg drei deiner Karten übereinander und werte das Gemälde. Obere Farbkleckse verdecken untere, es kommt also auf die Reihenfolge an. Mit fünf Karten musst du werten.</translation>
    </message>
    <message>
        <source>The symbols that stay visible earn ribbons, as the scoring cards say. Your easel always shows what you would get, and why.</source>
        <translation>Für sichtbare Symbole gibt es Abzeichen, so wie es auf den Wertungskarten steht. Deine Staffelei zeigt immer, was du bekämst und warum.</translation>
    </message>
    <message>
        <source>Vote for “{title}”</source>
        <translation>Für „{title}“ stimmen</translation>
    </message>
    <message>
        <source>Give the award to “{title}”</source>
        <translation>„{title}“ auszeichnen</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
</context>
<context>
    <name>Patron</name>
    <message>
        <source>I know what I like, and I pay on delivery.</source>
        <translation>Ich weiß, was mir gefällt, und zahle bei Lieferung.</translation>
    </message>
    <message>
        <source>Aunt Prickle</source>
        <translation>Tante Stachel</translation>
    </message>
    <message>
        <source>Something rustic, dear. And nothing that needs dusting.</source>
        <translation>Etwas Ländliches, Kind. Und nichts zum Abstauben.</translation>
    </message>
    <message>
        <source>The Frog King</source>
        <translation>Der Froschkönig</translation>
    </message>
    <message>
        <source>Paint me a pond. The flies should look delicious.</source>
        <translation>Ein Teich, bitte. Die Fliegen sollen lecker aussehen.</translation>
    </message>
    <message>
        <source>Baron Fox</source>
        <translation>Baron Fuchs</translation>
    </message>
    <message>
        <source>Poultry under an open sky. Purely for art’s sake.</source>
        <translation>Geflügel unter freiem Himmel. Nur der Kunst zuliebe.</translation>
    </message>
    <message>
        <source>Admiral Octopus</source>
        <translation>Admiral Krake</translation>
    </message>
    <message>
        <source>A harbour, please. I have eight hooks and no picture.</source>
        <translation>Ein Hafen! Ich habe acht Haken und kein einziges Bild.</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Frau Dr. Eule</translation>
    </message>
    <message>
        <source>My tower by night. Put a mouse in it, just for scale.</source>
        <translation>Mein Turm bei Nacht. Mit Maus, nur als Maßstab.</translation>
    </message>
    <message>
        <source>Captain Whale</source>
        <translation>Käpt’n Wal</translation>
    </message>
    <message>
        <source>I hear there is an upstairs. Show me who lives there.</source>
        <translation>Es soll ein Oben geben. Zeig mir, wer da wohnt.</translation>
    </message>
    <message>
        <source>Madame Snail</source>
        <translation>Madame Schnecke</translation>
    </message>
    <message>
        <source>House, garden, light rain. There is really no hurry.</source>
        <translation>Haus, Garten, Nieselregen. Es eilt wirklich nicht.</translation>
    </message>
    <message>
        <source>Countess Giraffe</source>
        <translation>Gräfin Giraffe</translation>
    </message>
    <message>
        <source>My town as I know it: mostly roofs and treetops.</source>
        <translation>Meine Stadt, wie ich sie kenne: Dächer und Wipfel.</translation>
    </message>
    <message>
        <source>The Great Bear</source>
        <translation>Der Große Bär</translation>
    </message>
    <message>
        <source>Wilderness, and lots of it. I want to sleep in front of it.</source>
        <translation>Wildnis, und zwar viel. Ich will davor überwintern.</translation>
    </message>
    <message>
        <source>Miss Drizzle</source>
        <translation>Fräulein Niesel</translation>
    </message>
    <message>
        <source>Dreadful weather, seen from indoors. With a cat.</source>
        <translation>Scheußliches Wetter, von drinnen. Mit Katze.</translation>
    </message>
    <message>
        <source>Postmaster Bee</source>
        <translation>Postbotin Biene</translation>
    </message>
    <message>
        <source>Flowers by a fountain. And a legible house number!</source>
        <translation>Blumen am Brunnen. Und eine lesbare Hausnummer!</translation>
    </message>
    <message>
        <source>Granny Sun</source>
        <translation>Oma Sonne</translation>
    </message>
    <message>
        <source>A garden from the side. I only ever see it from above.</source>
        <translation>Ein Garten von der Seite. Ich sehe ihn ja nur von oben.</translation>
    </message>
    <message>
        <source>Mr Snowman</source>
        <translation>Herr Schneemann</translation>
    </message>
    <message>
        <source>Paint me a summer. Somehow I keep missing it.</source>
        <translation>Mal mir den Sommer. Ich verpasse ihn jedes Mal.</translation>
    </message>
    <message>
        <source>The Astronaut</source>
        <translation>Die Astronautin</translation>
    </message>
    <message>
        <source>Gulls, a lighthouse, rain. I am a little homesick.</source>
        <translation>Möwen, Leuchtturm, Regen. Ich habe ein bisschen Heimweh.</translation>
    </message>
    <message>
        <source>Robot R-05E</source>
        <translation>Roboter R-05E</translation>
    </message>
    <message>
        <source>A quiet view, please. I have been fidgeting for 90 years.</source>
        <translation>Eine ruhige Aussicht, bitte. Ich klappere seit 90 Jahren.</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inspiration token(s)</source>
        <translation>
            <numerusform>%n Inspirationsmarker</numerusform>
            <numerusform>%n Inspirationsmarker</numerusform>
        </translation>
    </message>
    <message>
        <source>by the computer</source>
        <translation>vom Computer</translation>
    </message>
    <message>
        <source>by {name}</source>
        <translation>von {name}</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{name} painted “{title}” for {points}.</source>
        <translation>{name} malt „{title}“: {points}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took “{title}” for %n token(s).</source>
        <translation>
            <numerusform>{name} nimmt „{title}“ für %n Marker.</numerusform>
            <numerusform>{name} nimmt „{title}“ für %n Marker.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took “{title}”.</source>
        <translation>{name} nimmt „{title}“.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left the game.</source>
        <translation>
            <numerusform>%n Karte ist aus dem Spiel.</numerusform>
            <numerusform>%n Karten sind aus dem Spiel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) lay on it.</source>
        <translation>
            <numerusform>Darauf lag %n Marker.</numerusform>
            <numerusform>Darauf lagen %n Marker.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} scores {points}</source>
        <translation>{names} erreicht {points}</translation>
    </message>
    <message>
        <source>{names} wins with {points}</source>
        <translation>{names} gewinnt mit {points}</translation>
    </message>
    <message>
        <source>{names} share the win with {points}</source>
        <translation>{names} teilen sich den Sieg mit {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>after “with”</comment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on points and on inspiration tokens.</source>
        <translation>Gleichstand bei Siegpunkten und Inspirationsmarkern.</translation>
    </message>
    <message>
        <source>Level on points, so inspiration tokens decide: {counts}.</source>
        <translation>Gleichstand bei den Siegpunkten, also entscheiden die Inspirationsmarker: {counts}.</translation>
    </message>
    <message>
        <source>The exhibition</source>
        <translation>Die Ausstellung</translation>
    </message>
    <message>
        <source>The audience award goes to “{title}” by {name}</source>
        <translation>Der Publikumspreis geht an „{title}“ von {name}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>You have seen a new card since your move. Undo it anyway?</source>
        <translation>Du hast seit deinem Zug eine neue Karte gesehen. Willst du ihn trotzdem zurücknehmen?</translation>
    </message>
    <message>
        <source>Undo the move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Don’t ask again</source>
        <translation>&amp;Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Undo move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Redo move</source>
        <translation>Zug wiederherstellen</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>is away. The table is waiting.</source>
        <translation>ist gerade nicht da. Der Tisch wartet.</translation>
    </message>
    <message>
        <source>is thinking…</source>
        <translation>überlegt …</translation>
    </message>
    <message>
        <source>Click the layer that this card should replace.</source>
        <translation>Klick auf die Ebene, die diese Karte ersetzen soll.</translation>
    </message>
    <message numerus="yes">
        <source>%n skipped card(s) would be lost, with the token(s).</source>
        <translation>
            <numerusform>Du würdest %n Karte samt Marker verlieren.</numerusform>
            <numerusform>Du würdest %n Karten samt Markern verlieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot take this card now, but you can try it out.</source>
        <translation>Diese Karte kannst du gerade nur ausprobieren.</translation>
    </message>
    <message>
        <source>Confirm below the card, or try it on the easel first.</source>
        <translation>Nimm die Karte oder probier sie erst aus.</translation>
    </message>
    <message>
        <source>Two cards are on trial. A turn buys only one.</source>
        <translation>Zwei Karten zur Probe: Pro Zug nimmst du nur eine.</translation>
    </message>
    <message>
        <source>A card on the easel is only on trial: it is not yours yet.</source>
        <translation>Eine Karte liegt nur zur Probe: Noch gehört sie dir nicht.</translation>
    </message>
    <message>
        <source>You have no token to pay for the turned card.</source>
        <translation>Dir fehlt der Marker für die umgedrehte Karte.</translation>
    </message>
    <message>
        <source>The turned card costs 1 token when you finish.</source>
        <translation>Die umgedrehte Karte kostet beim Werten 1 Marker.</translation>
    </message>
    <message>
        <source>Finish your painting, reorder it, or take another card.</source>
        <translation>Werte dein Gemälde, ordne es um oder nimm noch eine Karte.</translation>
    </message>
    <message>
        <source>Reorder the layers or finish your painting.</source>
        <translation>Ordne die Ebenen um oder werte dein Gemälde.</translation>
    </message>
    <message>
        <source>Your hand is full: lay three cards on the easel.</source>
        <translation>Deine Hand ist voll: Leg drei Karten auf die Staffelei.</translation>
    </message>
    <message>
        <source>Take a card, or lay three on the easel to paint.</source>
        <translation>Nimm eine Karte oder leg drei auf die Staffelei.</translation>
    </message>
    <message>
        <source>Take a card: drag it to your hand, or click it.</source>
        <translation>Nimm eine Karte: Zieh sie zu dir oder klick sie an.</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Du bist dran, {name}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Achievement for {name}</source>
        <translation>Erfolg für {name}</translation>
    </message>
    <message>
        <source>The records cannot be read.</source>
        <translation>Die Ergebnisse lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The records were not changed.</source>
        <translation>Die Ergebnisse wurden nicht geändert.</translation>
    </message>
    <message>
        <source>This game is kept, and will be recorded as soon as possible.</source>
        <translation>Die Partie bleibt erhalten und wird so bald wie möglich eingetragen.</translation>
    </message>
    <message>
        <source>The records cannot be read just now</source>
        <translation>Die Ergebnisse sind gerade nicht lesbar</translation>
    </message>
    <message>
        <source>This page fills in by itself as soon as they can.</source>
        <translation>Sobald sie wieder erreichbar sind, füllt sich diese Seite von selbst.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Exhibition</source>
        <translation>Ausstellung</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Endwertung</translation>
    </message>
    <message>
        <source>Final scoring: {colour}</source>
        <translation>Endwertung: {colour}</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>Kopf an Kopf!</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by %n point(s).</source>
        <translation>
            <numerusform>{name} liegt %n Punkt vorn.</numerusform>
            <numerusform>{name} liegt %n Punkte vorn.</numerusform>
        </translation>
    </message>
    <message>
        <source>{medal} for {name}</source>
        <translation>{medal} für {name}</translation>
    </message>
    <message>
        <source>{name} scores {points} of a possible {possible}</source>
        <translation>{name} holt {points} von {possible} möglichen Punkten</translation>
    </message>
    <message>
        <source>{name} scores all {points} possible points</source>
        <translation>{name} holt alle {points} möglichen Punkte</translation>
    </message>
    <message>
        <source>Click a painting to name it, save it or print it.</source>
        <translation>Klick auf ein Gemälde, um es zu benennen, zu speichern oder zu drucken.</translation>
    </message>
    <message>
        <source>This game is already in the records, with its first ending.</source>
        <translation>Diese Partie ist schon eingetragen, mit ihrem ersten Ergebnis.</translation>
    </message>
    <message>
        <source>It will be recorded as soon as the records can be reached.</source>
        <translation>Die Partie wird eingetragen, sobald die Ergebnisse wieder erreichbar sind.</translation>
    </message>
    <message>
        <source>New best score for {names}</source>
        <translation>Neuer Bestwert für {names}</translation>
    </message>
    <message>
        <source>{name} stays on step {number}</source>
        <translation>{name} bleibt auf Stufe {number}</translation>
    </message>
    <message>
        <source>{name} moves up to step {number} of {all}!</source>
        <translation>{name} steigt auf: Stufe {number} von {all}!</translation>
    </message>
    <message>
        <source>{name}: step {number}</source>
        <translation>{name}: Stufe {number}</translation>
    </message>
    <message>
        <source>Next time, {name} plays against step {number}</source>
        <translation>Nächstes Mal spielt {name} gegen Stufe {number}</translation>
    </message>
    <message>
        <source>No best scores or achievements for {names} ({aids})</source>
        <translation>Ohne Bestwerte und Erfolge für {names} ({aids})</translation>
    </message>
    <message>
        <source>Watch the best line</source>
        <translation>Beste Lösung ansehen</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Audience award</source>
        <translation>Publikumspreis</translation>
    </message>
    <message>
        <source>Watch the master</source>
        <translation>Dem Meister zusehen</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Dieselben Karten</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Rematch at this screen</source>
        <translation>Revanche an diesem Bildschirm</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>On to the map</source>
        <translation>Weiter zur Landkarte</translation>
    </message>
    <message>
        <source>Calendar and sharing</source>
        <translation>Teilen und Kalender</translation>
    </message>
    <message>
        <source>Next scenario: {name}</source>
        <translation>Nächstes Szenario: {name}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n new achievement(s)</source>
        <translation>
            <numerusform>%n neuer Erfolg</numerusform>
            <numerusform>%n neue Erfolge</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nochmal versuchen</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Expected final score (estimate)</source>
        <translation>Erwarteter Endstand (geschätzt)</translation>
    </message>
    <message>
        <source>if everyone plays well from there on</source>
        <translation>wenn von da an alle gut spielen</translation>
    </message>
    <message>
        <source>at most {points}</source>
        <translation>höchstens {points}</translation>
    </message>
    <message>
        <source>Move 1</source>
        <translation>Zug 1</translation>
    </message>
    <message>
        <source>Next move (right arrow)</source>
        <translation>Nächster Zug (Pfeil nach rechts)</translation>
    </message>
    <message>
        <source>Previous move (left arrow)</source>
        <translation>Voriger Zug (Pfeil nach links)</translation>
    </message>
    <message>
        <source>Show this move on the table</source>
        <translation>Diesen Zug auf dem Tisch zeigen</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Mistake {number} of {all}</source>
        <translation>Fehler {number} von {all}</translation>
    </message>
    <message>
        <source>Find a better move than taking “{title}”.</source>
        <translation>Finde einen besseren Zug, als „{title}“ zu nehmen.</translation>
    </message>
    <message>
        <source>Find a better move than painting “{title}”.</source>
        <translation>Finde einen besseren Zug als das Gemälde „{title}“.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
    <message>
        <source>That is the move that was played.</source>
        <translation>Das ist der Zug aus der Partie.</translation>
    </message>
    <message>
        <source>The master is looking at it…</source>
        <translation>Der Meister sieht es sich an …</translation>
    </message>
    <message>
        <source>The master’s move</source>
        <translation>Der Zug des Meisters</translation>
    </message>
    <message>
        <source>Right: as good as the master!</source>
        <translation>Richtig: so gut wie der Meister!</translation>
    </message>
    <message>
        <source>Your new move</source>
        <translation>Dein neuer Zug</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>It is so close to the master’s move that no difference can be told.</source>
        <translation>Er liegt so nah am Zug des Meisters, dass sich kein Unterschied messen lässt.</translation>
    </message>
    <message>
        <source>{move}, then at best</source>
        <translation>{move}, dann bestenfalls</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Takes this position up as a new game. This game stays as it is.</source>
        <translation>Beginnt an dieser Stelle eine neue Partie. Diese hier bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Move played</source>
        <translation>Gespielter Zug</translation>
    </message>
    <message>
        <source>Master’s move</source>
        <translation>Zug des Meisters</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Partie durchgehen</translation>
    </message>
    <message>
        <source>Try the mistakes again</source>
        <translation>Aus Fehlern lernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Could the same hand have earned more?</source>
        <translation>War mit diesen Karten mehr drin?</translation>
    </message>
    <message>
        <source>Biggest mistakes, best move (estimates)</source>
        <translation>Größte Fehler, bester Zug (geschätzt)</translation>
    </message>
    <message>
        <source>The master finds nothing else worth changing.</source>
        <translation>Sonst hat der Meister nichts auszusetzen.</translation>
    </message>
    <message>
        <source>The master finds nothing worth changing.</source>
        <translation>Der Meister hat nichts auszusetzen.</translation>
    </message>
    <message>
        <source>No move stands out as the best.</source>
        <translation>Kein Zug sticht als bester heraus.</translation>
    </message>
    <message>
        <source>{percent}% of the moves assessed</source>
        <translation>{percent} % der Züge bewertet</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>etwa %n Punkt</numerusform>
            <numerusform>etwa %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} of {moves}</source>
        <translation>Zug {number} von {moves}</translation>
    </message>
    <message>
        <source>paints “{title}”</source>
        <translation>wertet „{title}“</translation>
    </message>
    <message>
        <source>takes “{title}”</source>
        <translation>nimmt „{title}“</translation>
    </message>
    <message>
        <source>The master would stack the same cards in another order.</source>
        <translation>Der Meister würde dieselben Karten anders anordnen.</translation>
    </message>
    <message>
        <source>The master would paint it with other cards.</source>
        <translation>Der Meister würde es mit anderen Karten malen.</translation>
    </message>
    <message>
        <source>The master would paint “{title}”.</source>
        <translation>Der Meister würde „{title}“ werten.</translation>
    </message>
    <message>
        <source>The master would take “{title}”.</source>
        <translation>Der Meister würde „{title}“ nehmen.</translation>
    </message>
    <message>
        <source>The master would turn “{title}” over.</source>
        <translation>Der Meister würde „{title}“ umdrehen.</translation>
    </message>
    <message>
        <source>The master would turn no card over.</source>
        <translation>Der Meister würde keine Karte umdrehen.</translation>
    </message>
    <message>
        <source>The master would choose the background “{name}”.</source>
        <translation>Der Meister würde den Hintergrund „{name}“ wählen.</translation>
    </message>
    <message>
        <source>Curve {change}: all from this move</source>
        <translation>Kurve {change}: allein durch diesen Zug</translation>
    </message>
    <message>
        <source>Curve {change}: this move {error}, rough estimate {luck}</source>
        <translation>Kurve {change}: dieser Zug {error}, ungenaue Schätzung {luck}</translation>
    </message>
    <message>
        <source>Curve {change}: this move {error}, luck of the draw {luck}</source>
        <translation>Kurve {change}: dieser Zug {error}, Kartenglück {luck}</translation>
    </message>
    <message>
        <source>opponents {others}</source>
        <translation>Gegner {others}</translation>
    </message>
    <message>
        <source>This painting: {points}</source>
        <translation>Dieses Gemälde: {points}</translation>
    </message>
    <message>
        <source>Later paintings: {points}</source>
        <translation>Spätere Gemälde: {points}</translation>
    </message>
    <message>
        <source>Obvious</source>
        <translation>Naheliegend</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Best move: move {number} gained {points}</source>
        <translation>Bester Zug: Zug {number} brachte {points}</translation>
    </message>
    <message>
        <source>The obvious move was another stack, for {points}.</source>
        <translation>Naheliegend war eine andere Anordnung für {points}.</translation>
    </message>
    <message>
        <source>The obvious move was to take “{title}”.</source>
        <translation>Naheliegend war „{title}“.</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Genauigkeit {share}</translation>
    </message>
    <message>
        <source>Better than the master’s alternative by {points}</source>
        <translation>Um {points} besser als die Alternative des Meisters</translation>
    </message>
    <message numerus="yes">
        <source>The stack on the right would have earned %n more at once.</source>
        <translation>
            <numerusform>Die rechte Anordnung hätte sofort %n Punkt mehr gebracht.</numerusform>
            <numerusform>Die rechte Anordnung hätte sofort %n Punkte mehr gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>You play on from move {number}. The original is kept.</source>
        <translation>Du spielst ab Zug {number} weiter. Die ursprüngliche Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>The master’s game: {points}, seeing only what you saw</source>
        <translation>Die Partie des Meisters: {points}, ohne Blick in die Box</translation>
    </message>
    <message>
        <source>Move {number} cost {points}</source>
        <translation>Zug {number} kostete {points}</translation>
    </message>
    <message numerus="yes">
        <source>“{title}” for %n token(s).</source>
        <translation>
            <numerusform>„{title}“ für %n Marker.</numerusform>
            <numerusform>„{title}“ für %n Marker.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{title}” for free.</source>
        <translation>„{title}“, kostenlos.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Luck and the others</source>
        <translation>Glück und die anderen</translation>
    </message>
    <message>
        <source>Expected at first</source>
        <translation>Anfangs erwartet</translation>
    </message>
    <message>
        <source>Own mistakes</source>
        <translation>Eigene Fehler</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>This deal allowed {optimum} at most, to someone who knows the box.</source>
        <translation>Hier waren höchstens {optimum} möglich, und das nur, wenn man die Box kennt.</translation>
    </message>
    <message>
        <source>An average box would give {expected}. This one was poor, and allowed only {optimum}.</source>
        <translation>Eine durchschnittliche Box brächte {expected}. Diese war ungünstig und ließ nur {optimum} zu.</translation>
    </message>
    <message>
        <source>Not better yet: this costs {points}. Try another move.</source>
        <translation>Noch nicht besser: Das kostet {points}. Versuch einen anderen Zug.</translation>
    </message>
    <message>
        <source>Better than in the game, but it still costs {points}.</source>
        <translation>Besser als in der Partie, aber es kostet immer noch {points}.</translation>
    </message>
    <message>
        <source>Worse than in the game: this costs {points}.</source>
        <translation>Schlechter als in der Partie: Das kostet {points}.</translation>
    </message>
    <message>
        <source>From what the others gain or lose: {points}</source>
        <translation>Auswirkung auf die anderen: {points}</translation>
    </message>
    <message>
        <source>The master’s alternative was to paint now, for {points}.</source>
        <translation>Der Meister hätte sonst gleich gewertet, für {points}.</translation>
    </message>
    <message>
        <source>The master’s alternative was another stack, for {points}.</source>
        <translation>Der Meister hätte sonst anders angeordnet, für {points}.</translation>
    </message>
    <message>
        <source>The master’s alternative was to take “{title}”.</source>
        <translation>Der Meister hätte sonst „{title}“ genommen.</translation>
    </message>
    <message>
        <source>Better than the obvious move by {points}</source>
        <translation>Um {points} besser als der naheliegende Zug</translation>
    </message>
    <message>
        <source>About as good as any move</source>
        <translation>Etwa so gut wie der beste Zug</translation>
    </message>
    <message>
        <source>The master’s move looks better by {points}</source>
        <translation>Der Zug des Meisters wäre {points} besser</translation>
    </message>
    <message>
        <source>No stack from this hand would have earned more.</source>
        <translation>Mit diesen Karten war nicht mehr drin.</translation>
    </message>
    <message>
        <source>The best line: {points}, knowing every card in the box</source>
        <translation>Beste Lösung: {points}, mit Blick in die Box</translation>
    </message>
    <message>
        <source>Red is what a mistake took off the curve. The rest is not the player’s doing.</source>
        <translation>Rot zeigt, wo ein Fehler die Kurve senkt. Für den Rest kann man nichts.</translation>
    </message>
    <message>
        <source>The curve counts on an average order of the cards in the box.</source>
        <translation>Die Kurve rechnet mit einer durchschnittlichen Reihenfolge der Karten in der Box.</translation>
    </message>
    <message>
        <source>The final score, as a share of that score plus all that the moves cost or left to others.</source>
        <translation>Dein Ergebnis im Verhältnis zu dem, was Fehler dich gekostet oder anderen überlassen haben.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Rival…</source>
        <translation>Rivale …</translation>
    </message>
    <message>
        <source>Computer painters, each with a style of their own.</source>
        <translation>Computergegner, alle mit einem eigenen Stil.</translation>
    </message>
    <message>
        <source>Already at the table</source>
        <translation>Sitzt schon am Tisch</translation>
    </message>
    <message>
        <source>Challenge {name}</source>
        <translation>{name} herausfordern</translation>
    </message>
    <message>
        <source>Ready? I am. I’ve been ready for ages!</source>
        <translation>Bereit? Ich schon. Seit Ewigkeiten!</translation>
    </message>
    <message>
        <source>Done! What are you waiting for?</source>
        <translation>Fertig! Worauf wartest du?</translation>
    </message>
    <message>
        <source>More cards would only be in the way.</source>
        <translation>Mehr Karten stören doch nur.</translation>
    </message>
    <message>
        <source>First! That counts extra, right?</source>
        <translation>Erste! Das zählt extra, oder?</translation>
    </message>
    <message>
        <source>That one’s going on the fridge!</source>
        <translation>Das kommt an den Kühlschrank!</translation>
    </message>
    <message>
        <source>Whoa. Can you teach me that?</source>
        <translation>Boah. Bringst du mir das bei?</translation>
    </message>
    <message>
        <source>I won! I’m telling everybody.</source>
        <translation>Gewonnen! Das erzähl ich allen.</translation>
    </message>
    <message>
        <source>Ha! And I wasn’t even sitting still.</source>
        <translation>Ha! Und ich hab nicht mal still gesessen.</translation>
    </message>
    <message>
        <source>That goes in my diary. In capitals!</source>
        <translation>Das kommt ins Tagebuch. Ganz groß!</translation>
    </message>
    <message>
        <source>That was only practice. Again!</source>
        <translation>Das war nur zum Üben. Nochmal!</translation>
    </message>
    <message>
        <source>No fair, you’re taller. Again!</source>
        <translation>Unfair, du bist größer. Noch mal!</translation>
    </message>
    <message>
        <source>Fine. But mine are more colourful.</source>
        <translation>Na gut. Aber meine sind bunter.</translation>
    </message>
    <message>
        <source>Looking costs nothing. Yet.</source>
        <translation>Anschauen kostet nichts. Noch.</translation>
    </message>
    <message>
        <source>Come to Papa, little tokens.</source>
        <translation>Kommt zu Papa, ihr Markerchen.</translation>
    </message>
    <message>
        <source>The card? Oh, I suppose it’s nice too.</source>
        <translation>Die Karte? Ach, die ist auch ganz nett.</translation>
    </message>
    <message>
        <source>People leave money lying about. Tsk.</source>
        <translation>Was die Leute so liegen lassen. Ts.</translation>
    </message>
    <message>
        <source>And it hardly cost me a thing.</source>
        <translation>Und es hat mich fast nichts gekostet.</translation>
    </message>
    <message>
        <source>That will need an expensive frame.</source>
        <translation>Das braucht einen teuren Rahmen.</translation>
    </message>
    <message>
        <source>Thrift, my friend. Thrift.</source>
        <translation>Wer den Marker nicht ehrt …</translation>
    </message>
    <message>
        <source>Won, and nothing spent. A perfect day.</source>
        <translation>Gewonnen und nichts ausgegeben. Ein guter Tag.</translation>
    </message>
    <message>
        <source>I’d buy you a drink, but they cost money.</source>
        <translation>Ich gäbe dir ja einen aus, aber das kostet.</translation>
    </message>
    <message>
        <source>You may have the glory. I’ll keep the change.</source>
        <translation>Behalt den Ruhm. Ich behalte das Kleingeld.</translation>
    </message>
    <message>
        <source>Second place is cheaper to frame.</source>
        <translation>Zweite Plätze sind billiger zu rahmen.</translation>
    </message>
    <message>
        <source>Well earned. It pains me to say it for free.</source>
        <translation>Verdient. Und das sage ich auch noch gratis.</translation>
    </message>
    <message>
        <source>There is red, and there is background.</source>
        <translation>Es gibt Rot, und es gibt Hintergrund.</translation>
    </message>
    <message>
        <source>Red! Now it has a heart.</source>
        <translation>Rot! Jetzt hat es ein Herz.</translation>
    </message>
    <message>
        <source>One more for my hair.</source>
        <translation>Noch eins für mein Haar.</translation>
    </message>
    <message>
        <source>You may keep the other colours.</source>
        <translation>Die anderen Farben kannst du behalten.</translation>
    </message>
    <message>
        <source>Stand back, it’s still burning.</source>
        <translation>Vorsicht, es glüht noch.</translation>
    </message>
    <message>
        <source>So there is fire in you after all!</source>
        <translation>Also steckt doch Feuer in dir!</translation>
    </message>
    <message>
        <source>Passion always wins, darling.</source>
        <translation>Leidenschaft siegt immer, Schätzchen.</translation>
    </message>
    <message>
        <source>Don’t be sad. You were a lovely background.</source>
        <translation>Nicht weinen. Du warst ein schöner Hintergrund.</translation>
    </message>
    <message>
        <source>I shall dance about this all night.</source>
        <translation>Darauf tanze ich die ganze Nacht.</translation>
    </message>
    <message>
        <source>I am furious. It suits me.</source>
        <translation>Ich bin wütend. Es steht mir.</translation>
    </message>
    <message>
        <source>Beaten! By someone who uses blue!</source>
        <translation>Geschlagen! Von jemandem, der Blau benutzt!</translation>
    </message>
    <message>
        <source>Take your bow. Tomorrow I take it back.</source>
        <translation>Genieß den Applaus. Morgen gehört er mir.</translation>
    </message>
    <message>
        <source>Let’s not spoil this by counting.</source>
        <translation>Wer wird denn hier nachrechnen?</translation>
    </message>
    <message>
        <source>Keep the change!</source>
        <translation>Stimmt so!</translation>
    </message>
    <message>
        <source>If it’s dear, it must be good.</source>
        <translation>Was teuer ist, muss gut sein.</translation>
    </message>
    <message>
        <source>I never buy from the front row.</source>
        <translation>Ich kaufe nie das Erstbeste.</translation>
    </message>
    <message>
        <source>Worth every token that I no longer have.</source>
        <translation>Jeden Marker wert, den ich mal hatte.</translation>
    </message>
    <message>
        <source>Exquisite! Name your price.</source>
        <translation>Exquisit! Nenn mir deinen Preis.</translation>
    </message>
    <message>
        <source>Drinks are on me! Could you lend me some?</source>
        <translation>Ich gebe einen aus! Leihst du mir was?</translation>
    </message>
    <message>
        <source>I won? How careless of me.</source>
        <translation>Ich habe gewonnen? Wie unachtsam von mir.</translation>
    </message>
    <message>
        <source>You see? Money well thrown away.</source>
        <translation>Siehst du? Gut hinausgeworfenes Geld.</translation>
    </message>
    <message>
        <source>Ruined again. What a lovely evening!</source>
        <translation>Schon wieder ruiniert. Herrlicher Abend!</translation>
    </message>
    <message>
        <source>Bravo! Send me the bill.</source>
        <translation>Bravo! Schick mir die Rechnung.</translation>
    </message>
    <message>
        <source>It was worth every token to watch you.</source>
        <translation>Dir zuzusehen war jeden Marker wert.</translation>
    </message>
    <message>
        <source>Do show me which card you like.</source>
        <translation>Zeig ruhig, welche Karte dir gefällt.</translation>
    </message>
    <message>
        <source>Oh, did someone want that one?</source>
        <translation>Ach, wollte die jemand haben?</translation>
    </message>
    <message>
        <source>It was glittering at me.</source>
        <translation>Sie hat mich so angefunkelt.</translation>
    </message>
    <message>
        <source>Never look at a card for so long.</source>
        <translation>Schau nie so lange auf eine Karte.</translation>
    </message>
    <message>
        <source>Made from the finest borrowed ideas.</source>
        <translation>Aus feinsten geborgten Ideen.</translation>
    </message>
    <message>
        <source>How did I let that slip past me?</source>
        <translation>Wie konnte mir das entgehen?</translation>
    </message>
    <message>
        <source>I couldn’t have done it without you.</source>
        <translation>Ohne dich hätte ich das nie geschafft.</translation>
    </message>
    <message>
        <source>Your plan was excellent. I enjoyed it.</source>
        <translation>Dein Plan war glänzend. Er stand mir gut.</translation>
    </message>
    <message>
        <source>Finders keepers, I’m afraid.</source>
        <translation>Wer’s findet, darf’s behalten.</translation>
    </message>
    <message>
        <source>Well played. I shall steal that.</source>
        <translation>Gut gespielt. Das klaue ich mir.</translation>
    </message>
    <message>
        <source>You hid that one well. Teach me?</source>
        <translation>Gut versteckt. Zeigst du mir, wie?</translation>
    </message>
    <message>
        <source>I looked at the wrong card. That’s a first.</source>
        <translation>Ich hatte die falsche Karte im Auge. Ganz was Neues.</translation>
    </message>
    <message>
        <source>The tea is hot. We have time.</source>
        <translation>Der Tee ist heiß. Wir haben Zeit.</translation>
    </message>
    <message>
        <source>Now no colour is lonely.</source>
        <translation>Nun ist keine Farbe mehr einsam.</translation>
    </message>
    <message>
        <source>A garden needs every season.</source>
        <translation>Ein Garten braucht jede Jahreszeit.</translation>
    </message>
    <message>
        <source>A little of each is plenty.</source>
        <translation>Von allem ein wenig ist viel.</translation>
    </message>
    <message>
        <source>Sixty years, and a few minutes.</source>
        <translation>Sechzig Jahre und ein paar Minuten.</translation>
    </message>
    <message>
        <source>I would not move a single stroke.</source>
        <translation>Ich würde keinen Strich ändern.</translation>
    </message>
    <message>
        <source>Come again. You were close to something.</source>
        <translation>Komm wieder. Du warst auf einem guten Weg.</translation>
    </message>
    <message>
        <source>The cards were kind. Have some more tea.</source>
        <translation>Die Karten waren freundlich. Noch etwas Tee?</translation>
    </message>
    <message>
        <source>You hurried once. Only once.</source>
        <translation>Einmal hattest du es eilig. Nur einmal.</translation>
    </message>
    <message>
        <source>Today I was the pupil. Thank you.</source>
        <translation>Heute war ich der Schüler. Danke.</translation>
    </message>
    <message>
        <source>I shall think about this for a long time.</source>
        <translation>Darüber werde ich lange nachdenken.</translation>
    </message>
    <message>
        <source>Good. Now we both have something to learn.</source>
        <translation>Gut. Nun haben wir beide etwas zu lernen.</translation>
    </message>
    <message>
        <source>Cannot wait, and paints before her hand is full.</source>
        <translation>Kann nicht warten und malt, bevor ihre Hand voll ist.</translation>
    </message>
    <message>
        <source>Hoards tokens, and hates to pay for a card.</source>
        <translation>Hortet Marker und zahlt höchst ungern für eine Karte.</translation>
    </message>
    <message>
        <source>Chases the red ribbons, whatever they are for.</source>
        <translation>Jagt den roten Abzeichen nach, egal wofür es sie gibt.</translation>
    </message>
    <message>
        <source>Spends his tokens freely. You can pick them up.</source>
        <translation>Wirft mit Markern um sich. Du darfst sie aufsammeln.</translation>
    </message>
    <message>
        <source>Takes the card that you need.</source>
        <translation>Nimmt die Karte, die du brauchst.</translation>
    </message>
    <message>
        <source>Seeks balance: a ribbon of every colour.</source>
        <translation>Sucht das Gleichgewicht: ein Abzeichen in jeder Farbe.</translation>
    </message>
    <message>
        <source>You have not met yet</source>
        <translation>Noch keine gemeinsame Partie</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}</source>
        <translation>Du führst {won} zu {lost}</translation>
    </message>
    <message>
        <source>You trail {won} to {lost}</source>
        <translation>Du liegst {won} zu {lost} zurück</translation>
    </message>
    <message>
        <source>Level at {won} to {lost}</source>
        <translation>Es steht {won} zu {lost}</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Rules</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>Taking a card</source>
        <translation>Eine Karte nehmen</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Ein Gemälde werten</translation>
    </message>
    <message>
        <source>The symbols</source>
        <translation>Die Symbole</translation>
    </message>
    <message>
        <source>The scoring cards</source>
        <translation>Die Wertungskarten</translation>
    </message>
    <message>
        <source>Points and the end</source>
        <translation>Punkte und Spielende</translation>
    </message>
    <message>
        <source>Playing well</source>
        <translation>Gut spielen</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Career and rivals</source>
        <translation>Karriere und Rivalen</translation>
    </message>
    <message>
        <source>Mouse and help</source>
        <translation>Maus und Hilfen</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>You collect transparent art cards and stack three of them into a painting. The symbols that stay visible earn ribbons, and ribbons are worth points.</source>
        <translation>Du sammelst durchsichtige Kunstkarten und legst je drei zu einem Gemälde übereinander. Die Symbole, die sichtbar bleiben, bringen dir Abzeichen, und Abzeichen bringen Punkte.</translation>
    </message>
    <message>
        <source>On your turn you do one of two things: take a card, or finish a painting.</source>
        <translation>Bist du dran, nimmst du entweder eine Karte oder wertest ein Gemälde.</translation>
    </message>
    <message>
        <source>When everyone has finished three paintings, the most points win.</source>
        <translation>Sobald alle ihr drittes Gemälde gewertet haben, gewinnt, wer die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>Five cards lie in the market, and the leftmost is free. For any other, you put one of your inspiration tokens on each card that you skip. You start with four tokens.</source>
        <translation>Im offenen Vorrat liegen fünf Karten, die ganz links ist gratis. Willst du eine andere, legst du auf jede Karte, die du überspringst, einen deiner Inspirationsmarker. Zu Beginn hast du vier.</translation>
    </message>
    <message>
        <source>You keep the tokens that lie on the card you take, but cannot use them to pay for it. Then the row slides to the left, and the box refills it.</source>
        <translation>Marker, die auf deiner neuen Karte liegen, gehören dir; bezahlen kannst du diese Karte damit aber nicht. Danach rückt die Reihe nach links auf, und aus der Box kommt eine neue Karte.</translation>
    </message>
    <message>
        <source>Hands are open. With five cards you cannot take another, and have to paint.</source>
        <translation>Alle Handkarten liegen offen. Hast du fünf, darfst du keine mehr nehmen und musst ein Gemälde werten.</translation>
    </message>
    <message>
        <source>Stack three cards from your hand in any order. Each fills two of the five swatches at its foot. Where two cards fill the same swatch, only the upper one counts.</source>
        <translation>Leg drei Handkarten in beliebiger Reihenfolge übereinander. Jede füllt am unteren Rand zwei der fünf Farbkleckse. Füllen zwei Karten denselben, zählt nur die obere.</translation>
    </message>
    <message>
        <source>Swap the first two cards, and the red swatch shows another symbol:</source>
        <translation>Tauschst du die ersten beiden Karten, zeigt der rote Farbklecks ein anderes Symbol:</translation>
    </message>
    <message>
        <source>The topmost adjective and the topmost noun make the title. In the plain game, title, picture and background never change the score.</source>
        <translation>Das oberste Adjektiv und das oberste Substantiv ergeben den Titel. Im Grundspiel ändern Titel, Motive und Hintergrund nichts an den Punkten.</translation>
    </message>
    <message>
        <source>A swatch shows one or two of the four elements, or one bonus symbol.</source>
        <translation>Ein Farbklecks zeigt ein oder zwei der vier Elemente oder ein Bonussymbol.</translation>
    </message>
    <message>
        <source>a drop</source>
        <translation>ein Tropfen</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>ein Dreieck</translation>
    </message>
    <message>
        <source>a hatch</source>
        <translation>ein Gitter</translation>
    </message>
    <message>
        <source>a half disc</source>
        <translation>ein halb gefüllter Kreis</translation>
    </message>
    <message>
        <source>A bonus symbol fills its swatch, but is not an element itself.</source>
        <translation>Ein Bonussymbol füllt seinen Farbklecks, ist aber selbst kein Element.</translation>
    </message>
    <message>
        <source>A game uses two to four of these cards. Within one scoring card, each symbol counts once, paired in the way that is best for you. It may count for the other cards too.</source>
        <translation>Von diesen Karten sind zwei bis vier im Spiel. Je Wertungskarte zählt ein Symbol nur einmal, und zwar so, wie es für dich am besten ist. Für die anderen Wertungskarten darf es noch einmal zählen.</translation>
    </message>
    <message>
        <source>Each scoring card gives ribbons with its own colour and mark: heart, leaf, diamond or moon. The grey ones with a star come from bonus symbols.</source>
        <translation>Die Abzeichen jeder Wertungskarte haben ihre eigene Farbe und ihr eigenes Zeichen: Herz, Blatt, Raute oder Mond. Die grauen mit dem Stern gibt es für Bonussymbole.</translation>
    </message>
    <message>
        <source>The table on a scoring card says what all your ribbons from it are worth together, over all your paintings. You cannot earn more than the table has entries. For example:</source>
        <translation>Die Tabelle auf einer Wertungskarte sagt dir, was ihre Abzeichen aus all deinen Gemälden zusammen wert sind. Mehr Abzeichen, als dort stehen, bekommst du nicht. Ein Beispiel:</translation>
    </message>
    <message>
        <source>They have no limit.</source>
        <translation>Davon kannst du beliebig viele sammeln.</translation>
    </message>
    <message>
        <source>Whoever has three paintings sits out until all have three. The most points win. A tie goes to the most inspiration tokens, and a tie in both is shared.</source>
        <translation>Wer drei Gemälde hat, setzt aus, bis alle so weit sind. Es gewinnt, wer die meisten Punkte hat. Bei Gleichstand entscheiden die Inspirationsmarker; steht es auch da gleich, teilt ihr euch den Sieg.</translation>
    </message>
    <message>
        <source>After each round Vincent tosses all his tokens. He skips one card for each that lands face up, four at most, and pays and collects like anyone else. His card leaves the game. He can also join two or three players.</source>
        <translation>Nach jeder Runde wirft Vincent all seine Marker. Für jeden, der mit der goldenen Seite nach oben landet, überspringt er eine Karte, höchstens aber vier. Er zahlt und kassiert wie alle anderen, und seine Karte kommt aus dem Spiel. Auch zu zweit oder zu dritt könnt ihr ihn mitspielen lassen.</translation>
    </message>
    <message>
        <source>The cards that you skip leave the game, with the tokens that you put on them. At the end you learn the best score that the deal allowed. The daily puzzle is the same for everyone.</source>
        <translation>Karten, die du überspringst, kommen samt deinen Markern aus dem Spiel. Am Ende erfährst du, wie viele Punkte möglich gewesen wären. Das Tagespuzzle ist für alle dasselbe.</translation>
    </message>
    <message>
        <source>With four scoring cards, a solo score earns a rating:</source>
        <translation>Spielst du allein mit vier Wertungskarten, bekommst du am Ende einen Rang:</translation>
    </message>
    <message>
        <source>{points} or more</source>
        <translation>{points} oder mehr</translation>
    </message>
    <message>
        <source>Not every deal allows every rating. So a puzzle also earns a medal, by your share of the points that were possible: {medals}. After a game with Vincent, you see what the master scores on the same deal.</source>
        <translation>Nicht in jeder Partie ist jeder Rang zu erreichen. Darum gibt es im Puzzle auch eine Medaille für deinen Anteil an den möglichen Punkten: {medals}. Nach einer Partie mit Vincent siehst du, was der Meister mit denselben Karten holt.</translation>
    </message>
    <message>
        <source>Each card has one or two subjects, and each background has one. A painting shows them all, whatever the order. Here the sea adds the water:</source>
        <translation>Jede Karte hat ein oder zwei Motive, jeder Hintergrund eines. Ein Gemälde zeigt sie alle, egal in welcher Reihenfolge. Hier steuert das Meer das Wasser bei:</translation>
    </message>
    <message>
        <source>Two of the 15 commissions lie open. A painting wins one at most: the upper one, if both fit. The other moves up, and a new one comes from the pile.</source>
        <translation>Zwei der 15 Aufträge liegen offen. Ein Gemälde erfüllt höchstens einen: den oberen, wenn beide passen. Der andere rückt auf, und ein neuer kommt dazu.</translation>
    </message>
    <message>
        <source>You paint only on your own three backgrounds, each once. Vincent ignores commissions.</source>
        <translation>Du malst nur auf deinen eigenen drei Hintergründen, auf jedem einmal. Vincent kümmert sich nicht um Aufträge.</translation>
    </message>
    <message>
        <source>Turned over, a card’s red swatch changes places with purple, and yellow with blue. Green and the title stay. Here the last card is turned:</source>
        <translation>Auf einer umgedrehten Karte tauscht Rot den Platz mit Lila und Gelb mit Blau. Grün und der Titel bleiben. Hier ist die letzte Karte umgedreht:</translation>
    </message>
    <message>
        <source>The button in a layer’s row turns its card. You pay the token only when you finish the painting. It is laid on the leftmost market card; in a Solo Puzzle it leaves the game.</source>
        <translation>Der Knopf in der Zeile einer Karte dreht sie um. Den Marker zahlst du erst, wenn du das Gemälde wertest. Er kommt auf die linke Karte im Vorrat, im Solopuzzle aus dem Spiel.</translation>
    </message>
    <message>
        <source>Switch it on under “Variants” when you set up a game.</source>
        <translation>Einschalten kannst du das vor der Partie unter „Varianten“.</translation>
    </message>
    <message>
        <source>Each of the 24 stages is a fixed deal with three stars. The first is for the goal or the win, and opens the next stage. With it you can earn the second, for a higher score, and the third, for a feat. Stars from different attempts add up, and earn frames for your paintings.</source>
        <translation>Jede der 24 Etappen hat feste Karten und drei Sterne. Den ersten gibt es für das Ziel oder den Sieg; er öffnet die nächste Etappe. Zusammen mit ihm kannst du den zweiten für mehr Punkte und den dritten für ein Kunststück holen. Sterne aus verschiedenen Versuchen zählen zusammen und bringen Rahmen für deine Gemälde.</translation>
    </message>
    <message>
        <source>Trying again is free, and after three attempts the next stage opens anyway. An attempt with a hint or an undone take earns no star. Best arrangement helps only in the first chapter.</source>
        <translation>Ein neuer Versuch kostet nichts, und nach drei Versuchen öffnet sich die nächste Etappe ohnehin. Ein Versuch mit einem Tipp oder einer zurückgenommenen Karte bringt keinen Stern. „Beste Anordnung“ hilft nur im ersten Kapitel.</translation>
    </message>
    <message>
        <source>Your first attempt at a day’s puzzle can earn its medal. It adds to your streak if you begin it on its day and finish it by the end of the next. Earlier days can be caught up on, for their medal alone.</source>
        <translation>Die Medaille eines Tagespuzzles gibt es nur im ersten Versuch. Für deine Serie zählt es, wenn du es am selben Tag beginnst und spätestens am nächsten beendest. Frühere Tage kannst du nachholen, dann aber nur für die Medaille.</translation>
    </message>
    <message>
        <source>A simple computer painter played 400 games with Vincent, once with each habit and once without. Each figure is the difference in points. The habits work together, so the figures do not add up to its score of about 34.</source>
        <translation>Ein einfacher Computerspieler hat 400 Partien mit Vincent gespielt, einmal mit jeder Gewohnheit und einmal ohne. Die Zahl zeigt den Unterschied in Punkten. Die Gewohnheiten wirken zusammen, deshalb ergibt ihre Summe nicht seine etwa 34 Punkte.</translation>
    </message>
    <message>
        <source>Fill your hand before you paint
Three cards make 6 stacks, and five make 60.</source>
        <translation>Füll deine Hand, bevor du malst
Drei Karten lassen sich auf 6 Arten anordnen, fünf auf 60.</translation>
    </message>
    <message>
        <source>Look at the whole market
Try the dearer cards on the easel too. The free one is often not the best.</source>
        <translation>Sieh dir den ganzen Vorrat an
Probier auch die teureren Karten auf der Staffelei aus. Die kostenlose ist oft nicht die beste.</translation>
    </message>
    <message>
        <source>Swap the layers
The same three cards show other symbols in another order.</source>
        <translation>Tausch die Ebenen
Dieselben drei Karten zeigen in anderer Reihenfolge andere Symbole.</translation>
    </message>
    <message>
        <source>Count the bonus symbols
Each gives 2 points for every element of its kind, with no limit.</source>
        <translation>Zähl die Bonussymbole mit
Jedes bringt 2 Punkte für jedes Element seiner Art, ohne Obergrenze.</translation>
    </message>
    <message>
        <source>Think of the next painting
The last ribbon of a colour is worth most, and the two cards that you keep begin your next stack.</source>
        <translation>Denk ans nächste Gemälde
Das letzte Abzeichen einer Farbe ist am meisten wert, und mit den zwei Karten, die du behältst, beginnt dein nächstes Bild.</translation>
    </message>
    <message>
        <source>Spend your tokens
They are worth no points at the end, so do not hoard them. Pay for a card that earns more.</source>
        <translation>Gib deine Marker aus
Am Ende bringen sie keine Punkte, also horte sie nicht. Zahl für eine Karte, die mehr einbringt.</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message numerus="yes">
        <source>%n ribbon(s)</source>
        <translation>
            <numerusform>%n Abzeichen</numerusform>
            <numerusform>%n Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to turn the card over</source>
        <translation>Klicken, um die Karte umzudrehen</translation>
    </message>
    <message>
        <source>Each symbol counts once per card, in the best pairing.</source>
        <translation>Ein Symbol zählt je Wertungskarte einmal; es gilt die beste Kombination.</translation>
    </message>
    <message>
        <source>No ribbon</source>
        <translation>Kein Abzeichen</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Gestaltung</translation>
    </message>
    <message>
        <source>All five swatches filled</source>
        <translation>Alle 5 Farbkleckse gefüllt</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Beständigkeit</translation>
    </message>
    <message>
        <source>Exactly six elements</source>
        <translation>Genau sechs Elemente</translation>
    </message>
    <message>
        <source>Emphasis</source>
        <translation>Betonung</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Three alike in a row</source>
        <translation>Drei gleiche in Folge</translation>
    </message>
    <message>
        <source>One ribbon for each element that runs through three neighbouring swatches.</source>
        <translation>Ein Abzeichen für je drei gleiche Elemente in drei benachbarten Farbklecksen.</translation>
    </message>
    <message>
        <source>Proportion</source>
        <translation>Proportionen</translation>
    </message>
    <message>
        <source>Three alike, two alike</source>
        <translation>Drei gleiche, zwei gleiche</translation>
    </message>
    <message>
        <source>One ribbon for each set of three alike plus two alike. Five alike also serve.</source>
        <translation>Ein Abzeichen für je drei gleiche und dazu zwei gleiche Elemente. Fünf gleiche gelten auch.</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Nähe</translation>
    </message>
    <message>
        <source>One ribbon if no swatch stays empty. A bonus symbol fills one too.</source>
        <translation>Ein Abzeichen, wenn kein Farbklecks leer bleibt. Auch ein Bonussymbol füllt einen.</translation>
    </message>
    <message>
        <source>One ribbon for exactly six elements of any kinds. Bonus symbols do not count.</source>
        <translation>Ein Abzeichen für genau sechs beliebige Elemente. Bonussymbole zählen nicht mit.</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Exactly one hue 💧</source>
        <translation>Genau einmal Farbe 💧</translation>
    </message>
    <message>
        <source>One ribbon if exactly one hue 💧 shows. Other elements do not matter.</source>
        <translation>Ein Abzeichen, wenn Farbe 💧 genau einmal zu sehen ist. Andere Elemente spielen keine Rolle.</translation>
    </message>
    <message>
        <source>Nothing outnumbers tone ◐</source>
        <translation>Tönung ◐ am häufigsten</translation>
    </message>
    <message>
        <source>One ribbon if a tone ◐ shows and no element is more frequent. A tie is enough.</source>
        <translation>Ein Abzeichen, wenn eine Tönung ◐ zu sehen ist und kein Element öfter vorkommt. Gleichstand genügt.</translation>
    </message>
    <message>
        <source>Texture ⌗ next to tone ◐</source>
        <translation>Textur ⌗ neben Tönung ◐</translation>
    </message>
    <message>
        <source>One ribbon for each texture ⌗ and tone ◐ in neighbouring swatches, not the same one.</source>
        <translation>Ein Abzeichen für jedes Paar aus Textur ⌗ und Tönung ◐ in benachbarten Farbklecksen, nicht im selben.</translation>
    </message>
    <message>
        <source>Each pair of shapes △</source>
        <translation>Je zwei Formen △</translation>
    </message>
    <message>
        <source>One ribbon for every two shapes △, wherever they lie.</source>
        <translation>Ein Abzeichen für je zwei Formen △, egal wo sie liegen.</translation>
    </message>
    <message>
        <source>Hue 💧 and shape △ apart</source>
        <translation>Farbe 💧 fern von Form △</translation>
    </message>
    <message>
        <source>One ribbon for each hue 💧 and shape △ with at least one swatch between them, even an empty one.</source>
        <translation>Ein Abzeichen für jedes Paar aus Farbe 💧 und Form △ mit mindestens einem Farbklecks dazwischen, auch einem leeren.</translation>
    </message>
    <message>
        <source>Each three textures ⌗</source>
        <translation>Je drei Texturen ⌗</translation>
    </message>
    <message>
        <source>One ribbon for every three textures ⌗, wherever they lie.</source>
        <translation>Ein Abzeichen für je drei Texturen ⌗, egal wo sie liegen.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Two alike, mirrored</source>
        <translation>Zwei gleiche, gespiegelt</translation>
    </message>
    <message>
        <source>One ribbon for each two alike in red and purple, or in yellow and blue.</source>
        <translation>Ein Abzeichen für je zwei gleiche Elemente in Rot und Lila oder in Gelb und Blau.</translation>
    </message>
    <message>
        <source>Uniformity</source>
        <translation>Einheitlichkeit</translation>
    </message>
    <message>
        <source>Six of one element</source>
        <translation>Sechs gleiche Elemente</translation>
    </message>
    <message>
        <source>One ribbon for six of the same element, wherever they lie.</source>
        <translation>Ein Abzeichen für sechs gleiche Elemente, egal wo sie liegen.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>One of each element</source>
        <translation>Von jedem Element eins</translation>
    </message>
    <message>
        <source>One ribbon for each full set of hue 💧, shape △, texture ⌗ and tone ◐.</source>
        <translation>Ein Abzeichen für jeden vollen Satz aus Farbe 💧, Form △, Textur ⌗ und Tönung ◐.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Rating table</source>
        <translation>Wertungstabelle</translation>
    </message>
    <message>
        <source>Doodler</source>
        <translation>Gekritzel</translation>
    </message>
    <message>
        <source>Art Student</source>
        <translation>Kunststudium</translation>
    </message>
    <message>
        <source>Rising Talent</source>
        <translation>Nachwuchstalent</translation>
    </message>
    <message>
        <source>Celebrated Artist</source>
        <translation>Gefeierte Kunst</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meisterklasse</translation>
    </message>
    <message>
        <source>Genius</source>
        <translation>Genie</translation>
    </message>
    <message>
        <source>There is no higher rating.</source>
        <translation>Das ist der höchste Rang.</translation>
    </message>
    <message>
        <source>This deal allows no higher rating.</source>
        <translation>Ein höherer Rang ist hier nicht möglich.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to “{rating}”</source>
        <translation>
            <numerusform>%n Punkt bis „{rating}“</numerusform>
            <numerusform>%n Punkte bis „{rating}“</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal ({goal}) is out of reach here.</source>
        <translation>Das Ziel ({goal}) ist hier unerreichbar.</translation>
    </message>
    <message>
        <source>Goal reached ({goal})</source>
        <translation>Ziel erreicht ({goal})</translation>
    </message>
    <message numerus="yes">
        <source>Goal: {points} of %n point(s)</source>
        <translation>
            <numerusform>Ziel: {points} von %n Punkt</numerusform>
            <numerusform>Ziel: {points} von %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message numerus="yes">
        <source>{share} of the %n possible point(s)</source>
        <translation>
            <numerusform>{share} von %n möglichen Punkt</numerusform>
            <numerusform>{share} von %n möglichen Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario medal: {medal}</source>
        <translation>Szenario-Medaille: {medal}</translation>
    </message>
    <message>
        <source>{medal} from {points}</source>
        <translation>{medal} ab {points}</translation>
    </message>
    <message numerus="yes">
        <source>The master scores %n on this deal</source>
        <translation>
            <numerusform>Der Meister holt hier %n Punkt</numerusform>
            <numerusform>Der Meister holt hier %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out what this deal allows…</source>
        <translation>Die Höchstpunktzahl wird berechnet …</translation>
    </message>
    <message>
        <source>The master is playing this deal…</source>
        <translation>Der Meister spielt dieselben Karten …</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Painting with Vincent</source>
        <translation>Malen mit Vincent</translation>
    </message>
    <message>
        <source>Solo Puzzle</source>
        <translation>Solopuzzle</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagespuzzle</translation>
    </message>
    <message>
        <source>Two to five, at one screen or several: people, or computer painters.</source>
        <translation>Für zwei bis fünf, an einem Bildschirm oder mehreren, gern auch mit dem Computer.</translation>
    </message>
    <message>
        <source>Alone. After each turn, Vincent tosses his tokens and takes a card.</source>
        <translation>Allein. Nach jedem Zug wirft Vincent seine Marker und nimmt eine Karte.</translation>
    </message>
    <message>
        <source>Alone. The cards that you skip are lost, with their tokens.</source>
        <translation>Allein. Karten, die du überspringst, gehen samt Markern verloren.</translation>
    </message>
    <message>
        <source>Today’s Solo Puzzle, the same for everyone.</source>
        <translation>Das Solopuzzle von heute, für alle dasselbe.</translation>
    </message>
    <message>
        <source>Free choice</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Nr. {number}</translation>
    </message>
    <message>
        <source>Head start {points}</source>
        <translation>Vorsprung {points}</translation>
    </message>
    <message>
        <source>This attempt then earns no star.</source>
        <translation>In diesem Versuch gibt es dann keinen Stern.</translation>
    </message>
    <message>
        <source>This game then earns no medal and no best score.</source>
        <translation>Es gibt dann keine Medaille und keinen Bestwert.</translation>
    </message>
    <message>
        <source>This game then sets no best score.</source>
        <translation>Es gibt dann keinen Bestwert.</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Tipp geholt</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>Zug zurückgenommen</translation>
    </message>
    <message>
        <source>known deal</source>
        <translation>Karten schon bekannt</translation>
    </message>
    <message>
        <source>No best scores or achievements ({aids})</source>
        <translation>Zählt nicht für Bestwerte und Erfolge ({aids})</translation>
    </message>
    <message>
        <source>The bar shows your points and, paler, what the easel would add.
Each notch is a rating, and a tall one is the scenario’s goal.</source>
        <translation>Der Balken zeigt deine Punkte, der blasse Teil die des Gemäldes.
Jeder Strich steht für einen Rang, der lange für das Ziel des Szenarios.</translation>
    </message>
    <message>
        <source>The bar shows your points and, paler, what the easel would add.
The notches are bronze, silver and gold.</source>
        <translation>Der Balken zeigt deine Punkte, der blasse Teil die des Gemäldes.
Die Marken stehen für Bronze, Silber und Gold.</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>The sound is muted.</source>
        <translation>Der Ton ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>The sound is no longer muted.</source>
        <translation>Der Ton ist nicht mehr stummgeschaltet.</translation>
    </message>
    <message>
        <source>Sound &amp;effects</source>
        <translation>G&amp;eräusche</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>Mute all soun&amp;d</source>
        <translation>St&amp;ummschalten</translation>
    </message>
    <message>
        <source>{volume}%</source>
        <translation>{volume}&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>No sound: it is not installed…</source>
        <translation>Kein Ton: Er ist nicht installiert …</translation>
    </message>
    <message>
        <source>The game was installed without sound. Install it again with the extra “sound”: {command}</source>
        <translation>Das Spiel wurde ohne Ton installiert. Installiere es noch einmal mit dem Zusatz „sound“: {command}</translation>
    </message>
    <message>
        <source>No sound: a system library is missing…</source>
        <translation>Kein Ton: Eine Systembibliothek fehlt …</translation>
    </message>
    <message>
        <source>Qt’s sound cannot be loaded. On Linux it needs these packages, as Debian names them: {packages}</source>
        <translation>Die Tonausgabe von Qt lässt sich nicht laden. Unter Linux braucht sie diese Pakete (mit ihren Namen bei Debian): {packages}</translation>
    </message>
    <message>
        <source>No sound: there is no audio device…</source>
        <translation>Kein Ton: Es gibt kein Audiogerät …</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones were found. On Linux, PulseAudio or PipeWire must be running. The sound comes back by itself.</source>
        <translation>Es wurden weder Lautsprecher noch Kopfhörer gefunden. Unter Linux muss PulseAudio oder PipeWire laufen. Der Ton kommt dann von selbst wieder.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Swap the middle and the bottom layer</source>
        <translation>Mittlere und untere Ebene tauschen</translation>
    </message>
    <message>
        <source>Swap the top and the middle layer</source>
        <translation>Obere und mittlere Ebene tauschen</translation>
    </message>
    <message>
        <source>It lies on the easel</source>
        <translation>Sie liegt auf der Staffelei</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Gerade nicht zu haben</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>Auf der Hand</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>lilac</source>
        <translation>Flieder</translation>
    </message>
    <message>
        <source>Bottom layer</source>
        <translation>Untere Ebene</translation>
    </message>
    <message>
        <source>Middle layer</source>
        <translation>Mittlere Ebene</translation>
    </message>
    <message>
        <source>Top layer</source>
        <translation>Obere Ebene</translation>
    </message>
    <message numerus="yes">
        <source>Costs %n token(s)</source>
        <translation>
            <numerusform>Kostet %n Marker</numerusform>
            <numerusform>Kostet %n Marker</numerusform>
        </translation>
    </message>
    <message>
        <source>Market {number}</source>
        <translation>Vorrat {number}</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) lie here, for whoever takes this card</source>
        <translation>
            <numerusform>Wer diese Karte nimmt, bekommt %n Marker dazu</numerusform>
            <numerusform>Wer diese Karte nimmt, bekommt %n Marker dazu</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus symbols earn grey ribbons, worth {points} each</source>
        <translation>Bonussymbole bringen graue Abzeichen, jedes zählt {points}</translation>
    </message>
    <message>
        <source>The easel is empty</source>
        <translation>Die Staffelei ist leer</translation>
    </message>
    <message>
        <source>On the easel: {painting}</source>
        <translation>Auf der Staffelei: {painting}</translation>
    </message>
    <message>
        <source>It would earn {points}</source>
        <translation>Das brächte {points}</translation>
    </message>
    <message>
        <source>bonus for {element}</source>
        <translation>Bonus für {element}</translation>
    </message>
    <message>
        <source>Scoring card {number}</source>
        <translation>Wertungskarte {number}</translation>
    </message>
    <message>
        <source>Moves, newest first</source>
        <translation>Züge, der neueste zuerst</translation>
    </message>
    <message>
        <source>{name}, text field: {text}</source>
        <translation>{name}, Textfeld: {text}</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>{name}, choice: {option}</source>
        <translation>{name}, Auswahl: {option}</translation>
    </message>
    <message>
        <source>{entry} ({number} of {count})</source>
        <translation>{entry} ({number} von {count})</translation>
    </message>
    <message>
        <source>Hidden: {swatches}</source>
        <translation>Verdeckt: {swatches}</translation>
    </message>
    <message>
        <source>Slider from “{low}” to “{high}”: {percent}%</source>
        <translation>Regler von „{low}“ bis „{high}“: {percent} %</translation>
    </message>
</context>
<context>
    <name>Studies</name>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Short positions with an exact answer: find the best stack, or the best card. They grow with you.</source>
        <translation>Kurze Aufgaben, die mit dir wachsen: Finde die beste Anordnung oder die beste Karte.</translation>
    </message>
    <message>
        <source>Your rating {rating}</source>
        <translation>Deine Spielstärke {rating}</translation>
    </message>
    <message>
        <source>Scoring card</source>
        <translation>Wertungskarte</translation>
    </message>
    <message>
        <source>Solve a study</source>
        <translation>Studie lösen</translation>
    </message>
    <message>
        <source>A computer whose strength follows your results, so that you win about every other game. You are on step {number} of {all}.</source>
        <translation>Der Computer richtet sich nach deinen Ergebnissen, sodass du etwa jede zweite Partie gewinnst. Du stehst auf Stufe {number} von {all}.</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Ein ebenbürtiger Gegner</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>Partie vorbereiten</translation>
    </message>
    <message>
        <source>Finish a game, and the master shows you where its points went, and why.</source>
        <translation>Spiel eine Partie zu Ende, dann zeigt dir der Meister, wo Punkte liegen geblieben sind und warum.</translation>
    </message>
    <message>
        <source>See why points were lost, and try each mistake again.</source>
        <translation>Sieh, warum Punkte liegen geblieben sind, und mach es besser.</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Deine letzte Partie</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>Zum Rückblick</translation>
    </message>
    <message>
        <source>Six habits of good painters, and how many points each is worth.</source>
        <translation>Sechs gute Gewohnheiten und wie viele Punkte jede bringt.</translation>
    </message>
    <message>
        <source>Read the advice</source>
        <translation>Ratschläge lesen</translation>
    </message>
    <message>
        <source>All scoring cards</source>
        <translation>Alle Wertungskarten</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Next study</source>
        <translation>Nächste Studie</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>The best with your card</source>
        <translation>Das Beste mit deiner Karte</translation>
    </message>
    <message>
        <source>“{title}” makes the best painting.</source>
        <translation>„{title}“ ergibt das beste Gemälde.</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Look at the best. {reason}</source>
        <translation>Sieh dir die Lösung an. {reason}</translation>
    </message>
    <message>
        <source>From your game</source>
        <translation>Aus deiner Partie</translation>
    </message>
    <message>
        <source>Study {number}</source>
        <translation>Studie {number}</translation>
    </message>
    <message>
        <source>Find the stack that earns most.</source>
        <translation>Finde die Anordnung, die am meisten bringt.</translation>
    </message>
    <message>
        <source>Take the card that makes the best painting.</source>
        <translation>Nimm die Karte, die das beste Gemälde ergibt.</translation>
    </message>
    <message>
        <source>Lay three cards on the easel. You get one try: confirm it with “Finish painting”.</source>
        <translation>Leg drei Karten auf die Staffelei. Du hast nur einen Versuch: Bestätige mit „Gemälde werten“.</translation>
    </message>
    <message>
        <source>All four subjects of a letter, in the cards and the background, earn its points too.</source>
        <translation>Zeigen Karten und Hintergrund alle vier Motive eines Auftrags, zählt er mit.</translation>
    </message>
    <message numerus="yes">
        <source>You could have earned %n more point(s)</source>
        <translation>
            <numerusform>Da war noch %n Punkt mehr drin</numerusform>
            <numerusform>Da waren noch %n Punkte mehr drin</numerusform>
        </translation>
    </message>
    <message>
        <source>Try cards out on the easel before you take one. Only the painting counts, not the tokens that are left.</source>
        <translation>Probier Karten auf der Staffelei aus, bevor du eine nimmst. Nur das Gemälde zählt, nicht die übrigen Marker.</translation>
    </message>
    <message>
        <source>For a token, you may turn a card over.</source>
        <translation>Für einen Marker darfst du eine Karte umdrehen.</translation>
    </message>
    <message>
        <source>You missed this one before. It does not change your rating.</source>
        <translation>Ein neuer Anlauf. Er zählt nicht für deine Spielstärke.</translation>
    </message>
    <message>
        <source>Difficulty about {rating}
Your rating {own}</source>
        <translation>Schwierigkeit etwa {rating}
Deine Spielstärke {own}</translation>
    </message>
    <message>
        <source>Solved: nothing earns more than {points}</source>
        <translation>Gelöst: Mehr als {points} geht nicht</translation>
    </message>
    <message>
        <source>The best painting earns {points}</source>
        <translation>Das beste Gemälde bringt {points}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({change})</source>
        <translation>Spielstärke: {rating} ({change})</translation>
    </message>
    <message>
        <source>This study will come back</source>
        <translation>Diese Studie kommt wieder</translation>
    </message>
    <message>
        <source>{solved} of {answers} solved</source>
        <translation>{solved} von {answers} gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n will come back</source>
        <translation>
            <numerusform>%n kommt wieder</numerusform>
            <numerusform>%n kommen wieder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n from your games to solve</source>
        <translation>
            <numerusform>%n aus deinen Partien wartet</numerusform>
            <numerusform>%n aus deinen Partien warten</numerusform>
        </translation>
    </message>
    <message>
        <source>from bottom to top</source>
        <translation>von unten nach oben</translation>
    </message>
</context>
<context>
    <name>Studio</name>
    <message>
        <source>Studio</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>Erreicht am {day}</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>So far: {done} of {goal}</source>
        <translation>Bisher: {done} von {goal}</translation>
    </message>
    <message>
        <source>Find a title</source>
        <translation>Titel suchen</translation>
    </message>
    <message>
        <source>View large</source>
        <translation>Groß ansehen</translation>
    </message>
    <message>
        <source>Save as picture…</source>
        <translation>Als Bild speichern …</translation>
    </message>
    <message>
        <source>Open its game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>No painting matches</source>
        <translation>Kein Gemälde passt dazu</translation>
    </message>
    <message>
        <source>“Show all” brings the others back.</source>
        <translation>„Alle zeigen“ holt die anderen zurück.</translation>
    </message>
    <message>
        <source>This wall is yours</source>
        <translation>Diese Wand gehört dir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>All painters</source>
        <translation>Alle Profile</translation>
    </message>
    <message>
        <source>Take “{title}” out of the gallery? Its game stays in the records.</source>
        <translation>„{title}“ aus der Galerie nehmen? Die Partie bleibt in den Ergebnissen.</translation>
    </message>
    <message>
        <source>Delete the free painting “{title}” for good?</source>
        <translation>Das frei gemalte Bild „{title}“ endgültig löschen?</translation>
    </message>
    <message>
        <source>Mark as favourite</source>
        <translation>Zu den Favoriten</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Aus den Favoriten nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n painting(s)</source>
        <translation>
            <numerusform>%n Gemälde</numerusform>
            <numerusform>%n Gemälde</numerusform>
        </translation>
    </message>
    <message>
        <source>Painter</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Favourites only</source>
        <translation>Nur Favoriten</translation>
    </message>
    <message>
        <source>Favourites only: on</source>
        <translation>Nur Favoriten: an</translation>
    </message>
    <message>
        <source>Favourites only: off</source>
        <translation>Nur Favoriten: aus</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Most ribbons</source>
        <translation>Meiste Abzeichen</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Nach Titel</translation>
    </message>
    <message>
        <source>Finish a game, and its paintings will hang here.</source>
        <translation>Spiel eine Partie zu Ende, dann hängen ihre Gemälde hier.</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message>
        <source>Delete “{name}” for good, with all scores, achievements, paintings and unfinished games of their own?</source>
        <translation>„{name}“ endgültig löschen, mit allen Ergebnissen, Erfolgen, Gemälden und allein angefangenen Partien?</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Delete profile…</source>
        <translation>Profil löschen …</translation>
    </message>
    <message>
        <source>Rename profile…</source>
        <translation>Profil umbenennen …</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Open this game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Scoring cards</source>
        <translation>Wertungskarten</translation>
    </message>
    <message>
        <source>Finish a game, and your scores will be kept here.</source>
        <translation>Spiel eine Partie zu Ende, dann stehen hier deine Ergebnisse.</translation>
    </message>
    <message>
        <source>Try this way to play, or choose another above.</source>
        <translation>Probier diese Spielart aus, oder wähle oben eine andere.</translation>
    </message>
    <message>
        <source>No finished game yet</source>
        <translation>Noch keine beendete Partie</translation>
    </message>
    <message>
        <source>All ways to play</source>
        <translation>Alle Spielarten</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestwerte</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>place {number} of {count}</source>
        <translation>Platz {number} von {count}</translation>
    </message>
    <message>
        <source>{share} of the optimum</source>
        <translation>{share} des Optimums</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>außer Konkurrenz</translation>
    </message>
    <message>
        <source>Hollow dots are unranked games.</source>
        <translation>Leere Kreise sind Partien außer Konkurrenz.</translation>
    </message>
    <message>
        <source>Accuracy, game by game</source>
        <translation>Genauigkeit, Partie für Partie</translation>
    </message>
    <message numerus="yes">
        <source>The master is going through %n more game(s)…</source>
        <translation>
            <numerusform>Der Meister geht noch %n Partie durch …</numerusform>
            <numerusform>Der Meister geht noch %n Partien durch …</numerusform>
        </translation>
    </message>
    <message>
        <source>Points, game by game</source>
        <translation>Punkte, Partie für Partie</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>{earned} of {all} medals</source>
        <translation>{earned} von {all} Medaillen</translation>
    </message>
    <message>
        <source>Medals are awarded when a ranked game ends.</source>
        <translation>Medaillen gibt es am Ende einer Partie, die zählt.</translation>
    </message>
    <message>
        <source>audience award</source>
        <translation>Publikumspreis</translation>
    </message>
    <message>
        <source>favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>bisher</translation>
    </message>
    <message>
        <source>since {day}</source>
        <translation>seit dem {day}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>no game against others</source>
        <translation>keine Partie gegen andere</translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s) against others</source>
        <translation>
            <numerusform>in %n Partie gegen andere</numerusform>
            <numerusform>in %n Partien gegen andere</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>no ranked game</source>
        <translation>noch kein Bestwert</translation>
    </message>
    <message>
        <source>on {day}</source>
        <translation>am {day}</translation>
    </message>
    <message>
        <source>points in a game</source>
        <translation>Punkte pro Partie</translation>
    </message>
    <message>
        <source>{points} in the last {count}</source>
        <translation>{points} in den letzten {count}</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>You make least of {card}.</source>
        <translation>Am wenigsten holst du bei „{card}“.</translation>
    </message>
    <message>
        <source>Average points for each scoring card</source>
        <translation>Punkte je Wertungskarte im Schnitt</translation>
    </message>
    <message numerus="yes">
        <source>{points} of {most}, in %n game(s)</source>
        <translation>
            <numerusform>{points} von {most}, in %n Partie</numerusform>
            <numerusform>{points} von {most}, in %n Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Subject</name>
    <message>
        <source>animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Bauwerk</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>a creature without wings</source>
        <translation>ein Wesen ohne Flügel</translation>
    </message>
    <message>
        <source>birds, insects, anything winged</source>
        <translation>Vögel, Insekten, alles mit Flügeln</translation>
    </message>
    <message>
        <source>flowers, trees, fruit</source>
        <translation>Blumen, Bäume, Früchte</translation>
    </message>
    <message>
        <source>houses, towers, doors, stairs</source>
        <translation>Häuser, Türme, Türen, Treppen</translation>
    </message>
    <message>
        <source>sea, ponds, rain, snow</source>
        <translation>Meer, Teiche, Regen, Schnee</translation>
    </message>
    <message>
        <source>sun, moon, stars, clouds, rainbows</source>
        <translation>Sonne, Mond, Sterne, Wolken, Regenbogen</translation>
    </message>
    <message>
        <source>Subject: {subject} ({examples})</source>
        <translation>Motiv: {subject} ({examples})</translation>
    </message>
    <message>
        <source>shows {subjects}</source>
        <translation>zeigt {subjects}</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>An empty table</source>
        <translation>Ein leerer Tisch</translation>
    </message>
    <message>
        <source>hosted here</source>
        <translation>auf diesem Computer</translation>
    </message>
    <message>
        <source>{name} will lose this seat, and their link will stop working.</source>
        <translation>{name} verliert diesen Platz, und der bisherige Link gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Hand over the seat</source>
        <translation>Platz weitergeben</translation>
    </message>
    <message>
        <source>This code leads each guest back to their seat. Anybody else can watch.</source>
        <translation>Der Code bringt jeden Gast zurück an seinen Platz. Alle anderen können zuschauen.</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>QR-Code zeigen</translation>
    </message>
    <message>
        <source>{name} gets a new link, and the old one stops working.</source>
        <translation>{name} bekommt einen neuen Link, und der alte gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Call the game off? Its invitation will stop working.</source>
        <translation>Die Partie absagen? Die Einladung gilt dann nicht mehr.</translation>
    </message>
    <message>
        <source>Call the game off</source>
        <translation>Partie absagen</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Show the invitation</source>
        <translation>Einladung zeigen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Is the table open, and are you in the same network?</source>
        <translation>Ist der Tisch geöffnet, und seid ihr im selben Netz?</translation>
    </message>
    <message>
        <source>You can still watch. If a seat is yours, ask the host for a new link.</source>
        <translation>Du kannst aber zuschauen. Gehört dir ein Platz, bitte den Gastgeber um einen neuen Link.</translation>
    </message>
    <message>
        <source>Ask the host for a new link.</source>
        <translation>Bitte den Gastgeber um einen neuen Link.</translation>
    </message>
    <message>
        <source>The link that the host has sent you</source>
        <translation>Der Link aus deiner Einladung</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>Who is at the table</source>
        <translation>Wer am Tisch sitzt</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more guest(s)</source>
        <translation>
            <numerusform>Es fehlt noch %n Gast</numerusform>
            <numerusform>Es fehlen noch %n Gäste</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer open</source>
        <translation>Nicht mehr offen</translation>
    </message>
    <message>
        <source>The game keeps trying by itself.</source>
        <translation>Das Spiel versucht es von selbst weiter.</translation>
    </message>
    <message>
        <source>Other devices cannot reach this table</source>
        <translation>Andere Geräte erreichen diesen Tisch nicht</translation>
    </message>
    <message>
        <source>Connect this computer to your home network, and choose that address above.</source>
        <translation>Verbinde diesen Computer mit deinem Heimnetz und wähle oben dessen Adresse.</translation>
    </message>
    <message>
        <source>Is nobody arriving?</source>
        <translation>Kommt niemand?</translation>
    </message>
    <message>
        <source>To play, go back to “Join a table” and take a free seat.</source>
        <translation>Wenn du spielen willst, geh zurück zu „Mitspielen“ und nimm Platz.</translation>
    </message>
    <message>
        <source>The table runs on this computer</source>
        <translation>Der Tisch läuft auf diesem Computer</translation>
    </message>
    <message>
        <source>Your guests can play while you have it open. If you close it, it waits under Continue.</source>
        <translation>Deine Gäste können spielen, solange du ihn geöffnet hast. Schließt du ihn, wartet er unter „Weiterspielen“.</translation>
    </message>
    <message>
        <source>Your place is kept</source>
        <translation>Dein Platz bleibt dir</translation>
    </message>
    <message>
        <source>You can close the game at any time. The table waits under Continue.</source>
        <translation>Du kannst das Spiel jederzeit schließen. Der Tisch wartet unter „Weiterspielen“.</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>nur dieser Computer</translation>
    </message>
    <message>
        <source>Your guests scan this code with their phones, or open the link in a browser or in Kunstwerk. The game begins when every seat is taken.</source>
        <translation>Deine Gäste scannen den Code mit dem Handy oder öffnen den Link im Browser oder in Kunstwerk. Sind alle Plätze besetzt, geht es los.</translation>
    </message>
    <message>
        <source>The new link</source>
        <translation>Der neue Link</translation>
    </message>
    <message>
        <source>Send it to {name} alone: whoever has it plays for that seat. The old one no longer works.</source>
        <translation>Schick ihn nur an {name}: Wer ihn hat, spielt auf diesem Platz. Der alte gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Only the host can invite others to this table.</source>
        <translation>Nur der Gastgeber kann andere an diesen Tisch einladen.</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Leave for now</source>
        <translation>Später weitermachen</translation>
    </message>
    <message>
        <source>{name} has arrived.</source>
        <translation>{name} ist da.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Waiting for the server’s answer.</source>
        <translation>Der Server wird gefragt.</translation>
    </message>
    <message>
        <source>Laying the table…</source>
        <translation>Der Tisch wird gedeckt …</translation>
    </message>
    <message>
        <source>If a firewall asks, let Kunstwerk into your home network.</source>
        <translation>Falls eine Firewall nachfragt: Lass Kunstwerk in dein Heimnetz.</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Computer einsetzen</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>A computer has taken over</source>
        <translation>Der Computer hat übernommen</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Noch nicht da</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>Wartet auf einen Gast …</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>An diesem Bildschirm</translation>
    </message>
    <message>
        <source>On another device</source>
        <translation>An anderem Gerät</translation>
    </message>
    <message>
        <source>✓ Here</source>
        <translation>✓ Ist da</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gerade nicht da</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Neuer Link</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Seats…</source>
        <translation>Plätze …</translation>
    </message>
    <message>
        <source>Who is here, and the invitation</source>
        <translation>Wer da ist, und die Einladung</translation>
    </message>
    <message>
        <source>The others are voting for the audience award.</source>
        <translation>Die anderen stimmen über den Publikumspreis ab.</translation>
    </message>
    <message>
        <source>The audience award is decided.</source>
        <translation>Der Publikumspreis ist entschieden.</translation>
    </message>
    <message>
        <source>A rematch has begun.</source>
        <translation>Die Revanche hat begonnen.</translation>
    </message>
    <message>
        <source>Join the rematch</source>
        <translation>Auf zur Revanche</translation>
    </message>
    <message>
        <source>Close the table? {names} will have to wait until you continue it.</source>
        <translation>Den Tisch schließen? Für {names} geht es erst weiter, wenn du ihn wieder öffnest.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>The table cannot be opened.</source>
        <translation>Der Tisch lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Your place cannot be saved. If you close the game, you will need a new link.</source>
        <translation>Dein Platz lässt sich nicht speichern. Wenn du das Spiel schließt, brauchst du einen neuen Link.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>away</source>
        <translation>nicht da</translation>
    </message>
    <message>
        <source>Waiting for guests</source>
        <translation>Wartet auf Gäste</translation>
    </message>
    <message>
        <source>The others are to move</source>
        <translation>Die anderen sind dran</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Your vote is missing</source>
        <translation>Deine Stimme fehlt noch</translation>
    </message>
    <message>
        <source>A rematch is waiting</source>
        <translation>Die Revanche wartet</translation>
    </message>
    <message>
        <source>Your link no longer works: the seat has been handed over, or the table is gone. The host can send you a new link.</source>
        <translation>Dein Link gilt nicht mehr: Der Platz wurde weitergegeben, oder den Tisch gibt es nicht mehr. Der Gastgeber kann dir einen neuen Link schicken.</translation>
    </message>
    <message>
        <source>Is everyone on one network? A guest Wi-Fi keeps devices apart.</source>
        <translation>Sind alle im selben Netz? Ein Gäste-WLAN trennt die Geräte voneinander.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>Did they get the whole link, also the part after the #?</source>
        <translation>Ist der ganze Link angekommen, auch der Teil nach dem #?</translation>
    </message>
    <message>
        <source>Does the link open in their browser?</source>
        <translation>Lässt sich der Link dort im Browser öffnen?</translation>
    </message>
    <message>
        <source>Does this computer’s firewall let Kunstwerk in?</source>
        <translation>Lässt die Firewall dieses Computers Kunstwerk durch?</translation>
    </message>
    <message>
        <source>With a VPN, switch it off or choose another address.</source>
        <translation>Läuft ein VPN? Schalte es aus oder wähle eine andere Adresse.</translation>
    </message>
    <message>
        <source>A game is being played</source>
        <translation>Eine Partie läuft</translation>
    </message>
</context>
<context>
    <name>Title</name>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Five minutes, on the real table</source>
        <translation>Fünf Minuten, direkt am Spieltisch</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Play with somebody who has sent you a link</source>
        <translation>Spiel mit jemandem, der dir einen Link geschickt hat</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Delete this unfinished game</source>
        <translation>Diese angefangene Partie löschen</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Partien</translation>
    </message>
    <message>
        <source>Three clear cards make one painting.
Three paintings make a game.</source>
        <translation>Drei durchsichtige Karten ergeben ein Gemälde,
drei Gemälde eine Partie.</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle dasselbe</translation>
    </message>
    <message numerus="yes">
        <source>Keep up your streak of %n day(s)</source>
        <translation>
            <numerusform>%n Tag in Folge: Bleib dran!</numerusform>
            <numerusform>%n Tage in Folge: Bleib dran!</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting</source>
        <translation>Das heutige Puzzle wartet</translation>
    </message>
    <message>
        <source>All stars are yours</source>
        <translation>Alle Sterne gehören dir</translation>
    </message>
    <message>
        <source>Paint freely</source>
        <translation>Mal, was du willst</translation>
    </message>
    <message>
        <source>Your career goes on</source>
        <translation>Deine Karriere geht weiter</translation>
    </message>
    <message>
        <source>A star is still missing</source>
        <translation>Ein Stern fehlt noch</translation>
    </message>
    <message>
        <source>Begin your career</source>
        <translation>Beginne deine Karriere</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Leave the tutorial</source>
        <translation>Einführung verlassen</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Richtige Partie spielen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Tutorial, step {number} of {steps}</source>
        <translation>Einführung, Schritt {number} von {steps}</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>You are Robin, a painter. These five cards are the market. They are transparent: stack three, and you have a painting.

Let’s make one.</source>
        <translation>Du spielst Robin. Hier liegt der offene Vorrat. Die Karten sind durchsichtig: Drei übereinander ergeben ein Gemälde.

Malen wir eins!</translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation>Karte nehmen</translation>
    </message>
    <message>
        <source>The card on the left is always free.

Drag “{first}” down into your hand. Or double-click it.</source>
        <translation>Die Karte ganz links ist immer gratis.

Zieh „{first}“ nach unten zu deinen Karten. Oder nimm sie mit einem Doppelklick.</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Immer reihum</translation>
    </message>
    <message>
        <source>Pay for a card</source>
        <translation>Bezahlen</translation>
    </message>
    <message>
        <source>To reach a card further right, you leave one of your tokens on each card that you skip.

Take “{second}”. It costs two of your four tokens.</source>
        <translation>Willst du eine Karte weiter rechts, legst du auf jede, die du überspringst, einen Marker.

Nimm „{second}“. Das kostet zwei deiner vier Marker.</translation>
    </message>
    <message>
        <source>Collect tokens</source>
        <translation>Kassieren</translation>
    </message>
    <message>
        <source>Whoever takes a card keeps the tokens that lie on it.

Take “{third}”. It is free, and brings you three.</source>
        <translation>Wer eine Karte nimmt, bekommt auch die Marker, die darauf liegen.

Nimm „{third}“. Die Karte ist gratis und bringt dir drei.</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>Start a painting</source>
        <translation>Losmalen</translation>
    </message>
    <message>
        <source>Drag “{first}” from your hand onto the easel, or just click it.</source>
        <translation>Zieh deine Karte „{first}“ auf die Staffelei oder klick sie einfach an.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Hidden!</source>
        <translation>Verdeckt!</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Umsortieren</translation>
    </message>
    <message>
        <source>That was your turn. Then Vincent took a card too. He paints nothing, but keeps the market moving.

After each card, the row slides to the left and a new one comes out of the box.</source>
        <translation>Das war schon dein Zug. Danach hat auch Vincent eine Karte genommen. Er malt nicht, bringt aber Bewegung in den Vorrat.

Die Reihe rückt jedes Mal nach links auf, und aus der Box kommt eine neue Karte.</translation>
    </message>
    <message>
        <source>Only the symbols at the foot of your cards count. The scoring cards say how.

Variety wants all four elements: hue 💧, shape △, texture ⌗ and tone ◐.</source>
        <translation>Es zählen nur die Symbole unten auf deinen Karten. Wofür es Punkte gibt, steht oben auf den Wertungskarten.

„Vielfalt“ verlangt alle vier Elemente: Farbe 💧, Form △, Textur ⌗ und Tönung ◐.</translation>
    </message>
    <message>
        <source>Below the picture, the red swatch now shows a texture ⌗. Keep an eye on it.

Lay “{second}” on top.</source>
        <translation>Der rote Farbklecks unter dem Bild zeigt jetzt eine Textur ⌗. Behalt sie im Auge.

Leg „{second}“ obendrauf.</translation>
    </message>
    <message>
        <source>The rows under the easel show why the texture ⌗ is gone: “{second}” has a red swatch too, and only the topmost one counts.

Now lay “{third}” on top.</source>
        <translation>Die Textur ⌗ ist weg. Die Zeilen unter der Staffelei zeigen, warum: „{second}“ hat auch einen roten Farbklecks, und nur der oberste zählt.

Leg jetzt „{third}“ obendrauf.</translation>
    </message>
    <message>
        <source>The list shows what you would earn. Variety still lacks the texture ⌗.

Bring it back: drag the bottom row up by one, or click the arrows beside it.</source>
        <translation>In der Liste steht, was du bekämst. Für „Vielfalt“ fehlt noch die Textur ⌗.

Hol sie zurück: Zieh die unterste Zeile eins nach oben oder klick auf die Pfeile daneben.</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Werten</translation>
    </message>
    <message>
        <source>All four elements show, and no swatch is empty. That earns a ribbon from each scoring card.

Click “Finish painting”. It takes a turn, as taking a card does.</source>
        <translation>Alle vier Elemente sind zu sehen, und kein Farbklecks ist leer. Das gibt von beiden Wertungskarten ein Abzeichen.

Klick auf „Gemälde werten“. Auch das ist ein ganzer Zug.</translation>
    </message>
    <message>
        <source>Your points</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Each scoring card says what its ribbons are worth: 4 and 1, so you have 5 points.

Collecting pays: a second ribbon for Composition would make its 1 a 3, and a third a 9.</source>
        <translation>Was Abzeichen wert sind, steht auf ihrer Wertungskarte: 4 und 1, macht 5 Punkte.

Sammeln lohnt sich: Zwei für „Gestaltung“ zählen schon 3 Punkte, drei sogar 9.</translation>
    </message>
    <message>
        <source>Try a card</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>You can try a market card before you take it. That costs no token and no turn.

Drag “{bonus}” onto the easel. Or click it, and then “Try it out”.</source>
        <translation>Eine Karte aus dem Vorrat kannst du erst ausprobieren. Das kostet weder Marker noch einen Zug.

Zieh „{bonus}“ auf die Staffelei. Oder klick auf die Karte und dann auf „Ausprobieren“.</translation>
    </message>
    <message>
        <source>Bonus symbols</source>
        <translation>Bonussymbole</translation>
    </message>
    <message>
        <source>The dark tile is a bonus symbol. It is no element, but earns a grey ribbon for each tone ◐ that shows.

“{partner}” has one. Try that card too.</source>
        <translation>Das dunkle Plättchen ist ein Bonussymbol. Es ist kein Element, bringt aber für jede sichtbare Tönung ◐ ein graues Abzeichen.

„{partner}“ zeigt eine. Probier auch diese Karte aus.</translation>
    </message>
    <message>
        <source>The tone ◐ on yellow earns a grey ribbon. Each is worth 2 points.

Both cards are only on trial: to paint with them, you take them first.</source>
        <translation>Die Tönung ◐ auf Gelb bringt ein graues Abzeichen. Jedes zählt 2 Punkte.

Beide Karten liegen nur zur Probe: Um mit ihnen zu malen, musst du sie erst nehmen.</translation>
    </message>
    <message>
        <source>Grey ribbons</source>
        <translation>Graue Abzeichen</translation>
    </message>
    <message>
        <source>That’s all</source>
        <translation>Das war’s</translation>
    </message>
    <message>
        <source>Each turn, take a card or finish a painting. A hand holds five cards at most. After three paintings each, the most points win.

F1 opens the rules.</source>
        <translation>Pro Zug nimmst du eine Karte oder wertest ein Gemälde. Mehr als fünf Karten darfst du nicht halten. Nach je drei Gemälden gewinnt, wer vorn liegt.

F1 öffnet die Regeln.</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>Commissions</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message numerus="yes">
        <source>%n seal(s)</source>
        <translation>
            <numerusform>%n Siegel</numerusform>
            <numerusform>%n Siegel</numerusform>
        </translation>
    </message>
    <message>
        <source>Variants…</source>
        <translation>Varianten …</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Variants have best scores of their own, and no rating or goal.</source>
        <translation>Varianten haben eigene Bestwerte, aber weder Rang noch Ziel.</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>Umgedreht</translation>
    </message>
    <message>
        <source>none is left</source>
        <translation>alle sind vergeben</translation>
    </message>
    <message>
        <source>No commission is left</source>
        <translation>Alle Aufträge sind vergeben</translation>
    </message>
    <message>
        <source>Turn this card back</source>
        <translation>Diese Karte zurückdrehen</translation>
    </message>
    <message>
        <source>Turn this card over. It costs 1 token when you finish.</source>
        <translation>Diese Karte umdrehen. Das kostet beim Werten 1 Marker.</translation>
    </message>
    <message>
        <source>Try this card turned over. You have no token to pay for it.</source>
        <translation>Diese Karte zur Probe umdrehen. Zum Werten fehlt dir der Marker.</translation>
    </message>
    <message>
        <source>What a painting shows now counts. Be the first to paint all that a patron wants to see, and earn 5 points.</source>
        <translation>Jetzt zählt, was ein Gemälde zeigt. Wer zuerst alles malt, was ein Auftrag verlangt, bekommt 5 Punkte.</translation>
    </message>
    <message>
        <source>For a token, turn one card of a painting over. Its swatches change sides, and new stacks become possible.</source>
        <translation>Für einen Marker drehst du eine Karte im Gemälde um. Die Farbkleckse wechseln die Seite, und neue Anordnungen werden möglich.</translation>
    </message>
    <message>
        <source>Commission: {patron}</source>
        <translation>Auftrag: {patron}</translation>
    </message>
    <message>
        <source>all that is wanted shows</source>
        <translation>alle Motive sind zu sehen</translation>
    </message>
    <message>
        <source>still needs {subjects}</source>
        <translation>braucht noch {subjects}</translation>
    </message>
    <message numerus="yes">
        <source>Pays %n point(s) for {subjects}</source>
        <translation>
            <numerusform>Bringt %n Punkt für {subjects}</numerusform>
            <numerusform>Bringt %n Punkte für {subjects}</numerusform>
        </translation>
    </message>
    <message>
        <source>The easel: {standing}</source>
        <translation>Auf der Staffelei: {standing}</translation>
    </message>
    <message>
        <source>A painting wins the first open commission whose subjects it all shows, on its cards or its background</source>
        <translation>Ein Gemälde erfüllt den ersten offenen Auftrag, dessen Motive alle auf seinen Karten oder dem Hintergrund zu sehen sind</translation>
    </message>
    <message>
        <source>“{title}” is turned over, for a token.</source>
        <translation>„{title}“ ist für einen Marker umgedreht.</translation>
    </message>
    <message>
        <source>It wins the commission “{patron}”.</source>
        <translation>Es erfüllt den Auftrag „{patron}“.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>already at the maximum</source>
        <translation>schon ausgereizt</translation>
    </message>
    <message numerus="yes">
        <source>only room for %n more ribbon(s)</source>
        <translation>
            <numerusform>nur noch Platz für %n Abzeichen</numerusform>
            <numerusform>nur noch Platz für %n Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>five swatches filled</source>
        <translation>fünf Farbkleckse gefüllt</translation>
    </message>
    <message>
        <source>all four elements</source>
        <translation>alle vier Elemente</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>for {elements}</source>
        <translation>für {elements}</translation>
    </message>
    <message numerus="yes">
        <source>%n hue(s)</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n Form</numerusform>
            <numerusform>%n Formen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texture(s)</source>
        <translation>
            <numerusform>%n Textur</numerusform>
            <numerusform>%n Texturen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tone(s)</source>
        <translation>
            <numerusform>%n Tönung</numerusform>
            <numerusform>%n Tönungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swatch(es) still empty</source>
        <translation>
            <numerusform>noch %n Farbklecks leer</numerusform>
            <numerusform>noch %n Farbkleckse leer</numerusform>
        </translation>
    </message>
    <message>
        <source>no {element} yet</source>
        <translation>noch keine {element}</translation>
    </message>
    <message>
        <source>{elements} missing</source>
        <translation>{elements} fehlen</translation>
    </message>
    <message>
        <source>{amount} short</source>
        <translation>{amount} zu wenig</translation>
    </message>
    <message>
        <source>{amount} too many</source>
        <translation>{amount} zu viel</translation>
    </message>
    <message>
        <source>more {elements} than {tone}</source>
        <translation>{elements} öfter als {tone}</translation>
    </message>
    <message>
        <source>{texture} and {tone} are not neighbours</source>
        <translation>{texture} und {tone} nicht benachbart</translation>
    </message>
    <message>
        <source>{hue} and {shape} are too close</source>
        <translation>{hue} und {shape} zu nah beieinander</translation>
    </message>
    <message>
        <source>no three alike yet</source>
        <translation>noch keine drei gleichen</translation>
    </message>
    <message>
        <source>three alike, but no pair besides</source>
        <translation>drei gleiche, aber kein Paar dazu</translation>
    </message>
    <message>
        <source>no three alike in a row</source>
        <translation>keine drei gleichen in Folge</translation>
    </message>
    <message>
        <source>nothing is mirrored yet</source>
        <translation>noch nichts gespiegelt</translation>
    </message>
    <message>
        <source>no bonus symbol shows</source>
        <translation>kein Bonussymbol zu sehen</translation>
    </message>
</context>
<context>
    <name>Vincent</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Marker</numerusform>
            <numerusform>%n Marker</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} face up</source>
        <translation>{count}-mal Gold</translation>
    </message>
    <message>
        <source>After each round Vincent tosses his tokens and skips
one card for each that lands face up. His card leaves the game.</source>
        <translation>Nach jeder Runde wirft Vincent seine Marker. Für jeden, der mit der goldenen
Seite nach oben landet, überspringt er eine Karte. Seine Karte kommt aus dem Spiel.</translation>
    </message>
</context>
<context>
    <name>Vote</name>
    <message>
        <source>Vote again</source>
        <translation>Neu abstimmen</translation>
    </message>
    <message>
        <source>The audience award goes to</source>
        <translation>Der Publikumspreis geht an</translation>
    </message>
    <message numerus="yes">
        <source>{votes} of %n vote(s)</source>
        <translation>
            <numerusform>{votes} von %n Stimme</numerusform>
            <numerusform>{votes} von %n Stimmen</numerusform>
        </translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation>Ich bin so weit</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Decide together which one gets the award.</source>
        <translation>Entscheidet gemeinsam, welches Bild den Preis bekommt.</translation>
    </message>
    <message>
        <source>These are your two favourites</source>
        <translation>Das sind eure beiden Favoriten</translation>
    </message>
    <message>
        <source>It is a tie</source>
        <translation>Gleichstand!</translation>
    </message>
    <message>
        <source>{name}, which picture do you like best?</source>
        <translation>{name}, welches Bild gefällt dir am besten?</translation>
    </message>
    <message>
        <source>Your vote stays secret.</source>
        <translation>Deine Stimme bleibt geheim.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) are level.</source>
        <translation>
            <numerusform>%n Bild liegt vorn.</numerusform>
            <numerusform>%n Bilder liegen gleichauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run-off!</source>
        <translation>Stichwahl!</translation>
    </message>
    <message>
        <source>Everybody picks a favourite from the others’ pictures.</source>
        <translation>Alle wählen ihr Lieblingsbild unter den Bildern der anderen.</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>All votes are in</source>
        <translation>Alle haben abgestimmt</translation>
    </message>
    <message>
        <source>Everybody may look!</source>
        <translation>Alle dürfen wieder hinschauen!</translation>
    </message>
    <message>
        <source>Everybody else, look away!</source>
        <translation>Alle anderen schauen weg!</translation>
    </message>
    <message>
        <source>Count without them</source>
        <translation>Trotzdem auszählen</translation>
    </message>
    <message>
        <source>The vote has to wait</source>
        <translation>Die Abstimmung muss warten</translation>
    </message>
    <message>
        <source>Still to vote: {names}</source>
        <translation>Noch nicht abgestimmt: {names}</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>Only somebody else can choose your own picture.</source>
        <translation>Dein eigenes Bild kann nur jemand anderes wählen.</translation>
    </message>
</context>
</TS>
