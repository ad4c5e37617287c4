# In training text each of these becomes a placeholder, which the generator fills with a name to say.
found:
  boy: >-
    Tom John Sami Ziri Yanni Mennad Walid Yazid Jacob Ken Bob Jim Dan Fadil Jack Mike Tony Bill Paul
    Peter David James George Taro Ivan Oleg Boris Igor Dmitri Pedro Carlos Lukas Baya Leonid Damiano
    Pietro Santiago Felix Gustavo Rodrigo Marcello Mark William Michael Robert Richard Daniel Thomas
    Henry Harry Charles Joe Sam Ben Fred Frank Andrew Matthew Luke Adam Brian Kevin Eric Steve Tim
    Martin Bruno Antonio Stefan Ali Jamal Raju
  girl: >-
    Mary Layla Rima Skura Linda Jessica Olivia Alice Nuja Anna Amelia Martha Lulu Amanda Melissa Jane
    Nancy Kate Lucy Betty Susan Emily Maria Ann Anne Sarah Laura Lisa Emma Julia Helen Meg Yumi Judy
    Elizabeth Marie Sophie Karen Jennifer Cathy Sally Dania Salima Flavia Nina Ruth Meena
  city: Boston
  country: Australia
  language: French

# Each is read with "a", never "an", so that any one may stand for another.
said:
  boy: Ben Tom Sam Jack Leo Peter David Ken Ryan Daniel Ming Ravi Henry Lucas Max Jason Kevin Tony
  girl: Mary Lucy Kate Lily Sophie Grace Mei Sara Chloe Nina Priya Zoe Mia Helen Jenny Ruby Wendy Tina
  city: Hong_Kong London Paris Tokyo Sydney Beijing Shanghai Singapore Boston Toronto New_York Rome
  country: Canada Japan France China Spain Brazil Thailand Germany New_Zealand Mexico
  language: French Chinese Spanish Japanese German Korean

# The only other words that keep a capital. A sentence with any other proper noun is left out.
capitalised: >-
  I I'm I'll I've I'd English Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Fridays
  Saturdays Sundays January February April June July August September October November December
  Christmas TV OK T-shirt CD DVD
