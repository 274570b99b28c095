//! The words of addresses, by what they say.
//!
//! An entry is a term, then its abbreviations and translations. A star stands for any ending, and a plus sign parts
//! two terms that one word stands for.

pub const UNIVERSITIES: &str = "university:univ,uni,universi*,univers,univerz*,uniwers*,univesity,unversity,univeristy,\
    yliopisto,egyetem,daigaku,prifysgol,panepistimio polytechnic:polytech*,politec*,politeh*,politek*,polytek* \
    hochschule:hsch fachhochschule:fachhsch hogeschool vidyapeeth:vidyapeetham,vidyapith \
    vishwavidyalaya:viswavidyalaya technology+university:tu";

pub const HOSPITALS: &str = "hospital:hosp,hospita*,hop,hopita*,ospedal*,osped,spital,szpital*,ziekenhuis,krankenhaus,\
    sjukhus*,sykehus*,hastanesi,nemocnice,klinikum infirmary:infirm chu:chru irccs nhs \
    university+hospital:universitatsklinik*,universitaetsklinik*,universitatsspit*,universitatskinder*,uniklinik*,univklinikum,\
    universitetshospital,universitetssjukhus*,universitetssykehus* \
    policlinico:policlin";

pub const ACADEMIES: &str = "academy:acad,academia,academie,academies,akad,akadem*,accademia";

pub const BODIES: &str = "ministry:minist,minister* council:consejo,consiglio,conseil,conselho agency:agcy,agence,agencia,\
    agenzia foundation:fdn,fundac*,fondat*,fondaz*,stiftung,stichting society:soc,societe,sociedad*,societa,\
    gesellschaft,gesell association:assoc,asociac*,associac*,associaz* museum:museo,musee,museu,muzeum,museums \
    organization:org,organisat*,organizac* commission:commiss,comision authority bureau:bur survey bank:banco,\
    banque trust government:govt consortium federation:federat alliance conservancy army navy garden:gardens,gdn,jardin \
    zoo board committee:comm";

pub const INSTITUTES: &str = "institute:inst,institu*,istitut*,ist,instytut,intezet,ustav center:ctr,centre,centro,\
    centrum,zentrum,centers,centres,ctrs,cntr laboratory:lab,labs,laborat* observatory:observ,observato*,osservatorio \
    clinic:clinics,clinique,klinik,klinika,kliniken library:lib,libraries,bibliot* station:stn,estacion network \
    university+medical+center:universitatsmedizin,universitaetsmedizin university+library:universitatsbib* \
    university+press:universitatsverlag research+center:forschungszentrum research+institute:forschungsinstitut max+planck+institute:mpi";

pub const SCHOOLS: &str = "school:sch,schools,ecole,escuela,escola,scuola,szkola college:coll,colegio,colleges";

pub const UNITS: &str = "department:dept,dep,dpt,dpto,depto,depart*,dipartiment*,dipartimen,dip,abteilung,abt,afdeling,\
    fachbereich,zaklad,katedra,depts division:div,divisions,divisao,divisione faculty:fac,facul*,facolta,fakult*,wydzial \
    section:sect,secc*,sezione,sez,sektion unit:unite,unidad*,unita,units group:grp,groupe,grupo,gruppo \
    program:programme,programa,programs chair:lehrstuhl,catedra,professorship branch team:equipe project office:off \
    service:serv,services,servic*,servizio graduate:grad,postgraduate,posgrad key discipline directorate core \
    professor:prof student:students researcher:researchers,scholar lecturer director consultant fellow candidate \
    author:authors phd md msc umr editor officer nurse resident headquarters";

pub const STREETS: &str = "street:str,strasse,universitatsstr* road:rd avenue:ave,av,avda,avenida boulevard:blvd,bd \
    drive lane parkway:pkwy highway:hwy rue rua calle viale piazza piazzale plaza square:sq box:pob,postfach,postbus,\
    apartado,bag building:bldg,edificio floor room suite hall campus park:pk way via ciudad:cidade cedex mail:email tel \
    fax http:https orcid address:addresses jalan carretera:ctra camino paseo corso chemin circle route marg";

/// They tell one name from another, and so belong to the name that they stand before.
pub const QUALIFIERS: &str = "national:natl,nat,nationa*,nacl,nacional,nazl,nazionale,nasional international:int,intl,\
    internation*,internacional,internaz* federal:fed,federale state:estadual,estatal,estado,statale central:cent,centrale \
    royal:real autonomous:autonom* catholic:cathol*,catol*,cattol*,kathol* free:vrije,freie,libre open normal:normale \
    general:gen,generale,geral regional:reg,regionale municipal metropolitan:metropolitana provincial:prov city \
    north:norte,nord south:sul,sud east:est west:ouest northern southern:so eastern western northwest:nw northeast \
    southwest:sw southeast northwestern northeastern southwestern southeastern new:nova first:1st second:2nd third:3rd \
    fourth:4th affiliated:affiliat,affil people:peoples military:mil,militar,militaire teaching memorial:mem district \
    county community superior:super,superieur*,superiore higher european:europ,europe* american:amer islamic \
    pontifical:pontif* prefectural independent:independant private united children:childrens,childs women:womens \
    united+states:us veterans st:saint,sankt mount:mt";

pub const SUBJECTS: &str = "science:sci,scienc*,scient*,scienz*,ciencia*,cient*,wissenschaft* \
    technology:tech,techn*,tecn*,tekn*,tehn* research:res,rech,recherche*,ricerc*,investig*,invest,pesquisa*,recerca,\
    forschung medical:med,medic*,medizin*,medecine,medisch,medycz* engineering:engn,eng,engg,ingenier*,ingn,engenharia,\
    ingegneria health:hlth,sante,salud,saude healthcare agriculture:agr,agric* education:educ,educa* \
    information:informat,inf,inform,informati*,informac* computer:comp,comput* economics:econ,econom* \
    management:manag,mgmt business studies:stud,study,etud,etudes,estudios,estudos physics:phys,physic*,physik*,physique,\
    fis,fisic* chemistry:chem,chemi*,chim,chimi*,quim,quimic* biology:biol,biolog* mathematics:math,mathem*,matemat* \
    applied:appl,appliq*,aplicad*,angewandte advanced:adv environment:environm,environ*,ambient* development:dev,develop*,\
    desarrollo industry:ind,industr* electrical:elect,electr*,elec,elektr* mechanics:mech,mechani*,mecani* \
    communication:commun,communicat* telecommunications:telecommun*,telecom systems:syst,system,sistem*,systeme* \
    materials:mat,mater,material,materiaux,materiales molecular:mol,molecul* clinical:clin,clinica,clinico \
    cancer:canc nuclear:nucl,nuclea* veterinary:vet,veterin* pharmacy:pharm,pharmacie,farmacia \
    pharmaceutical:pharmaceut*,pharma biomedical:biomed* biotechnology:biotech* innovation:innov*,inovac* \
    administration:adm,admin* public:publ,publica,publique social:sociale*,sociais natural:nature,naturelle,naturales \
    history:hist,histor*,histoire arts:art humanities law finance:financ* statistics:stat,statist* energy:energ* \
    resources:resource,resour water food forestry:forest,forestal marine ocean earth life plant:plants animal:anim \
    human disease:dis,diseases infectious:infect control prevention:prevent,prev defense:def,defence security:secur \
    policy aeronautics:aeronaut* astronautics:astronaut* astronomy:astron,astronom* astrophysics:astrophys*,astrofis* \
    aerospace:aerosp space architecture:architect*,archit civil construction:construct transport:transportat*,transp \
    petroleum:petr mining:min geology:geol,geolog* geography:geog,geograph* geosciences:geosci* geophysics:geophys* \
    ecology:ecol,ecolog* evolution:evolut*,evol conservation:conservat,conserv genetics:genet,genetic* \
    genomics:genom,genomic biochemistry:biochem* bioinformatics:bioinformat* biosciences:biosci* \
    bioengineering:bioeng* neuroscience:neurosci* neurosurgery:neurosurg* psychiatry:psychiat* surgery:surg,surgical \
    pediatrics:pediat*,paediat* orthopedics:orthop* cardiovascular:cardiovasc rehabilitation:rehabil* nursing \
    dental:dent,dentistry nutrition:nutr,nutrit* tropical:trop traditional:tradit theoretical:theoret*,theor,teorica \
    experimental:expt,exp,experiment* analysis:anal,analyt* intelligence:intelligen*,intell artificial automation:automat \
    atomic:atom atmospheric:atmospher,atmos sustainable:sustainab* protection:protect quality:qual evaluation:evaluat \
    political:polit,politics cultural:culture language:languages,lang foreign sport:sports cell:cellular \
    brain mental behavioral:behav* cognitive:cognit* care internal emergency heart eye drug:drugs imaging data digital \
    design software power soil rural urban global posts basic fundamental integrative:integrat,integrated \
    interdisciplinary:interdisciplin* optics:opt,optical mineral fisheries wildlife biodiversity:biodivers \
    academic:academisch,academico therapy:therap* translational:translat microelectronics:microelect* \
    manufacturing:mfg operations:operat planning affairs standards:stand excellence \
    philosophy:philosoph* marketing:mkt accounting tourism hospitality commerce anatomy:anat population:populat climate \
    vocational:vocat comprehensive:comprehens occupational:occupat respiratory:resp reproductive:reprod diabetes \
    medicines anesthesia:anesthe*,anaesthe* obstetrics:obstet* structural:struct* polymer quantum laser radiation:radiat \
    hygiene:hyg salinity:salin agronomy:agron horticulture:hort irrigation:irrigat cooperation:cooperat crop:crops";

/// Places that have several names or spellings.
pub const PLACES: &str = "california:calif pennsylvania:penn vienna:wien munich:munchen,muenchen cologne:koln,koeln \
    zurich:zuerich tubingen:tuebingen gottingen:goettingen munster:muenster wurzburg:wuerzburg dusseldorf:duesseldorf \
    nuremberg:nurnberg,nuernberg lubeck:luebeck julich:juelich hanover:hannover geneva:geneve,genf bern:berne \
    basel:basle rome:roma milan:milano turin:torino naples:napoli florence:firenze padua:padova genoa:genova \
    venice:venezia lisbon:lisboa seville:sevilla zaragoza:saragossa catalonia:catalunya,cataluna antwerp:antwerpen \
    ghent:gent brussels:bruxelles,brussel copenhagen:kobenhavn* gothenburg:goteborg* prague:praha,praze \
    warsaw:warszawa krakow:cracow bucharest:bucuresti belgrade:beograd* moscow:moskva kyiv:kiev athens:athina \
    bengaluru:bangalore kolkata:calcutta mumbai:bombay chennai:madras";

/// A company's legal form is no part of its name.
pub const LEGAL_FORMS: &str = "inc incorporated ltd limited llc llp gmbh mbh corp corporation company plc pty pvt pte ag \
    bv oy srl spa kk ltda kgaa aps";
/// Likewise, but these are also codes of regions.
pub const SHORT_LEGAL_FORMS: &str = "co sa ab nv";

pub const OF: &str = "of for de del della delle dello degli dei di do da dos das du des der fur fuer voor van pour para \
    per zu d dell studi";
pub const AND: &str = "and und et y e och og ve i amp";
pub const OTHER_LINKS: &str = "the at in on from la le les el l a an en em im am w v na also with";

/// States and provinces that `domain::country` does not know.
pub const REGIONS: &str = "Anhui|Fujian|Gansu|Guangdong|Guangxi|Guizhou|Hainan|Hebei|Heilongjiang|Henan|Hubei|Hunan|\
    Jiangsu|Jiangxi|Liaoning|Shaanxi|Shandong|Shanxi|Sichuan|Xinjiang|Yunnan|Zhejiang|Andhra Pradesh|Assam|Bihar|\
    Gujarat|Haryana|Himachal Pradesh|Jharkhand|Karnataka|Kerala|Madhya Pradesh|Maharashtra|Odisha|Orissa|Punjab|\
    Rajasthan|Tamil Nadu|Telangana|Uttar Pradesh|Uttarakhand|West Bengal|Victoria|Vic|Queensland|Qld|Tasmania|Tas|ACT|Australian Capital Territory|\
    Western Australia|South Australia|Manitoba|Saskatchewan|Nova Scotia|Selangor|Johor";

/// Here "X University" and "University of X" are two.
pub const ORDERED: &str = "washington miami jinan shizuoka kochi nagasaki nagano fukui kumamoto hyogo shiga shimane \
    niigata indiana";

/// Universities whose addresses leave the campus to the town. A campus is followed by the other towns that it is in.
#[rustfmt::skip]
pub const CAMPUSES: [(&str, &str); 20] = [
    ("University of California=UC", "Berkeley|Davis|Irvine|Los Angeles|Merced|Riverside|San Diego=La Jolla|\
        San Francisco|Santa Barbara|Santa Cruz"),
    ("California State University", "Fullerton|Long Beach|Northridge|Fresno|Sacramento|Los Angeles|Chico"),
    ("State University of New York=SUNY", "Stony Brook|Buffalo|Albany|Binghamton"),
    ("University of Texas=UT", "Austin|Arlington|Dallas=Richardson|El Paso|San Antonio"),
    ("University of Illinois", "Urbana Champaign=Urbana=Champaign|Chicago|Springfield"),
    ("University of Wisconsin", "Madison|Milwaukee"),
    ("University of North Carolina=UNC", "Chapel Hill|Charlotte|Greensboro|Wilmington"),
    ("University of Maryland", "College Park|Baltimore County|Baltimore"),
    ("University of Massachusetts=UMass", "Amherst|Boston|Lowell|Dartmouth|Worcester"),
    ("University of Colorado", "Boulder|Denver|Colorado Springs|Anschutz=Aurora"),
    ("University of Alabama", "Birmingham|Huntsville"),
    ("University of Nebraska", "Lincoln|Omaha"),
    ("University of Nevada", "Reno|Las Vegas"),
    ("University of Missouri", "Kansas City|St Louis"),
    ("University of Hawaii", "Manoa=Honolulu|Hilo"),
    ("University of Alaska", "Fairbanks|Anchorage"),
    ("University of Quebec", "Montreal|Trois Rivieres|Rimouski|Chicoutimi"),
    ("Swiss Federal Institute of Technology=ETH", "Zurich|Lausanne"),
    ("Indian Institute of Technology=IIT", "Bombay|Delhi|Madras|Kanpur|Kharagpur|Roorkee|Guwahati|Hyderabad|Indore"),
    ("National Institute of Technology=NIT", "Rourkela|Warangal|Tiruchirappalli|Calicut|Durgapur|Silchar|Kurukshetra"),
];
