# The cases of the names that texts put into sentences. `at` is the locative with its preposition.
texts:
  "{phase}: {actor}": "{phase} {actor:gen}"
forms:
  "{name}": {at: "w lokacji {name}"}
  Zimowa Brama: {gen: Zimowej Bramy, at: w Zimowej Bramie, acc: Zimową Bramę}
  Zatoka Wielorybia: {gen: Zatoki Wielorybiej, at: w Zatoce Wielorybiej, acc: Zatokę Wielorybią}
  Szronowa Wieża: {gen: Szronowej Wieży, at: w Szronowej Wieży, acc: Szronową Wieżę}
  Łosi Bród: {gen: Łosiego Brodu, at: w Łosim Brodzie}
  Syreni Port: {gen: Syreniego Portu, at: w Syrenim Porcie}
  Mewia Skała: {gen: Mewiej Skały, at: na Mewiej Skale, acc: Mewią Skałę}
  Warzelnie: {gen: Warzelni, at: w Warzelniach}
  Zatoka Wraków: {gen: Zatoki Wraków, at: w Zatoce Wraków, acc: Zatokę Wraków}
  Wysoka Korona: {gen: Wysokiej Korony, at: w Wysokiej Koronie, acc: Wysoką Koronę}
  Królewski Most: {gen: Królewskiego Mostu, at: na Królewskim Moście}
  Żytnie Rozstaje: {gen: Żytnich Rozstajów, at: na Żytnich Rozstajach}
  Opactwo: {gen: Opactwa, at: w Opactwie}
  Góra Szubieniczna: {gen: Góry Szubienicznej, at: na Górze Szubienicznej, acc: Górę Szubieniczną}
  Cierniowy Dwór: {gen: Cierniowego Dworu, at: w Cierniowym Dworze}
  Wiedźmi Staw: {gen: Wiedźmiego Stawu, at: w Wiedźmim Stawie}
  Smolarnia: {gen: Smolarni, at: w Smolarni, acc: Smolarnię}
  Stare Kurhany: {gen: Starych Kurhanów, at: w Starych Kurhanach}
  Żarogród: {gen: Żarogrodu, at: w Żarogrodzie}
  Spalona Przełęcz: {gen: Spalonej Przełęczy, at: na Spalonej Przełęczy, acc: Spaloną Przełęcz}
  Żużlowy Dół: {gen: Żużlowego Dołu, at: w Żużlowym Dole}
  Mroźna Marchia: {gen: Mroźnej Marchii, at: w Mroźnej Marchii, acc: Mroźną Marchię}
  Słone Wybrzeże: {gen: Słonego Wybrzeża, at: na Słonym Wybrzeżu}
  Ziemie Koronne: {gen: Ziem Koronnych, at: na Ziemiach Koronnych}
  Czarny Bór: {gen: Czarnego Boru, at: w Czarnym Borze}
  Popielne Wzgórza: {gen: Popielnych Wzgórz, at: na Popielnych Wzgórzach}
  Wydrza Wyspa: {gen: Wydrzej Wyspy, at: na Wydrzej Wyspie, acc: Wydrzą Wyspę}
  Długa Wyspa: {gen: Długiej Wyspy, at: na Długiej Wyspie, acc: Długą Wyspę}
  Dymna Wyspa: {gen: Dymnej Wyspy, at: na Dymnej Wyspie, acc: Dymną Wyspę}
  Wydrzyn: {gen: Wydrzyna, at: w Wydrzynie}
  Zachodni Szkier: {gen: Zachodniego Szkieru, at: na Zachodnim Szkierze}
  Wschodni Szkier: {gen: Wschodniego Szkieru, at: na Wschodnim Szkierze}
  Długa Przystań: {gen: Długiej Przystani, at: w Długiej Przystani, acc: Długą Przystań}
  Północne Nabrzeże: {gen: Północnego Nabrzeża, at: na Północnym Nabrzeżu}
  Owcza Ścieżka: {gen: Owczej Ścieżki, at: na Owczej Ścieżce, acc: Owczą Ścieżkę}
  Południowe Nabrzeże: {gen: Południowego Nabrzeża, at: na Południowym Nabrzeżu}
  Warownia w Kraterze: {gen: Warowni w Kraterze, at: w Warowni w Kraterze, acc: Warownię w Kraterze}
  Czarne Piaski: {gen: Czarnych Piasków, at: na Czarnych Piaskach}
  Gorące Źródła: {gen: Gorących Źródeł, at: w Gorących Źródłach}
  Sir Aldric: {gen: Sir Aldrica, acc: Sir Aldrica}
  Mira Chyżonoga: {gen: Miry Chyżonogiej, acc: Mirę Chyżonogą}
  Brat Odo: {gen: Brata Odona, acc: Brata Odona}
  Izolda Łuczniczka: {gen: Izoldy Łuczniczki, acc: Izoldę Łuczniczkę}
  Korwin Rytownik Run: {gen: Korwina Rytownika Run, acc: Korwina Rytownika Run}
  Kapitan Hedda: {gen: Kapitan Heddy, acc: Kapitan Heddę}
  Grim Zgubiony: {gen: Grima Zgubionego, acc: Grima Zgubionego}
  Bruna Mur: {gen: Bruny Mur, acc: Brunę Mur}
  Fenn Dudziarz: {gen: Fenna Dudziarza, acc: Fenna Dudziarza}
  Inkwizytor Anzelm: {gen: Inkwizytora Anzelma, acc: Inkwizytora Anzelma}
  Ślepa Oriel: {gen: Ślepej Oriel, acc: Ślepą Oriel}
  Ignacja Świetlista: {gen: Ignacji Świetlistej, acc: Ignację Świetlistą}
  Lukan Kronikarz: {gen: Lukana Kronikarza, acc: Lukana Kronikarza}
